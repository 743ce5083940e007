import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Checkbox, FormControlLabel } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import saveAs from 'file-saver';
import { useEffect, useRef, useState } from 'react';
import { useListContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import type { Review } from '#contract/api/reviews';
import { limits } from '#contract/constants';
import { ActionBar } from '../../components/ActionBar.tsx';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';
import { GoldMenu } from './GoldMenu.tsx';

export function ExportBar() {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const gold = useBackend().has('quality');
  const { data, selectedIds } = useListContext<Review>();
  const [audio, setAudio] = useState(true);
  const [metadata, setMetadata] = useState(true);

  // Rows are reviews, but the export needs submission ids. This remembers them for rows ticked on other pages.
  const submissionOf = useRef(new Map<string, string>());
  useEffect(
    () => data?.forEach((review) => submissionOf.current.set(review.id, review.submission_id)),
    [data],
  );

  const { mutate, isPending } = useMutation({
    mutationFn: (ids: string[]) =>
      dataProvider.exportArchive({ submission_ids: ids, include_audio: audio, include_metadata: metadata }),
    onSuccess: ({ blob, name }) => saveAs(blob, name),
    onError: (error) => toast.error(errorText(error, 'reviewed.export.failed', 'common.networkError')),
  });

  const submissionIds = () => [...new Set(selectedIds.flatMap((id) => submissionOf.current.get(id) ?? []))];

  function start() {
    const ids = submissionIds();
    if (!ids.length) toast.error(t('reviewed.export.none'));
    else if (ids.length > limits.exportSubmissions) toast.error(t('reviewed.export.tooMany'));
    else mutate(ids);
  }

  return (
    <ActionBar>
      {gold && <GoldMenu submissionIds={submissionIds} />}
      <FormControlLabel
        label={t('reviewed.export.audio')}
        control={<Checkbox checked={audio} onChange={(_, on) => setAudio(on)} />}
      />
      <FormControlLabel
        label={t('reviewed.export.metadata')}
        control={<Checkbox checked={metadata} onChange={(_, on) => setMetadata(on)} />}
      />
      <Button
        variant="contained"
        startIcon={<DownloadIcon />}
        loading={isPending}
        loadingPosition="start"
        disabled={!audio && !metadata}
        onClick={start}
      >
        {t('reviewed.export.button', { count: selectedIds.length })}
      </Button>
    </ActionBar>
  );
}
