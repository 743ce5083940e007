import { Alert } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useNotify } from 'react-admin';
import type { Delivery } from '#contract/api/deliveries';
import { PART_BYTES } from '#contract/deliveries';
import { ErrorState } from '../../components/states.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useFormat, useT } from '../../i18n/index.ts';
import { BatchDropZone } from './BatchDropZone.tsx';
import { ProgressPanel } from './ProgressPanel.tsx';
import { sendBatch, stopSending, useUpload } from './uploads.ts';
import { usePicking } from './usePicking.ts';
import { sizeText } from './wording.ts';

/** Shows how much of the batch the server has. Where this tab is not sending the rest, it asks for the batch again. */
export function UploadPanel({ delivery }: { delivery: Delivery }) {
  const t = useT();
  const format = useFormat();
  const errorText = useErrorText();
  const { id, size, parts } = delivery;
  const upload = useUpload(id);
  const received = Math.min(parts.received * PART_BYTES, size);
  const isSending = upload?.state === 'sending' || upload?.state === 'retrying';
  // The page's count is a moment behind an upload that has just ended.
  const isCatchingUp = upload?.state === 'sent';
  const queryClient = useQueryClient();
  useEffect(() => {
    if (isCatchingUp)
      queryClient.invalidateQueries({ queryKey: ['deliveries'] }).then(() => stopSending(id), reportError);
  }, [id, isCatchingUp, queryClient]);
  return (
    <ProgressPanel
      title={t('deliveries.upload.title')}
      share={received / size}
      text={t('deliveries.upload.progress', {
        done: received ? sizeText(received, format) : 0,
        total: sizeText(size, format),
      })}
      hint={upload?.state === 'sending' && t('deliveries.upload.keepOpen')}
    >
      {upload?.state === 'retrying' && (
        <Alert severity="warning">
          {errorText(upload.error, 'common.networkIssue')} {t('deliveries.upload.retrying')}
        </Alert>
      )}
      {upload?.state === 'failed' && <ErrorState message="deliveries.upload.failed" error={upload.error} />}
      {!isSending && !isCatchingUp && <Resume delivery={delivery} />}
    </ProgressPanel>
  );
}

function Resume({ delivery: { id, size, source, source_name } }: { delivery: Delivery }) {
  const t = useT();
  const notify = useNotify();
  const provider = useConsoleData();
  const picking = usePicking(({ batch }) => {
    if (batch?.source === source && batch.bytes.size === size) return sendBatch(provider, id, batch);
    if (batch) notify(t('deliveries.upload.other', { name: source_name }), { type: 'error' });
  });
  return (
    <BatchDropZone
      picking={picking}
      title={t('deliveries.upload.resume', { name: source_name })}
      hint={t('deliveries.upload.resumeHint')}
    />
  );
}
