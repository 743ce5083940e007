import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Checkbox, FormControlLabel } from '@mui/material';
import saveAs from 'file-saver';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import type { Review } from '#contract/api/reviews';
import { limits } from '#contract/constants';
import { useSelectedRecords } from '../../components/list/selection.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { GoldMenu } from '../gold/index.ts';
import { CorrectionMenu } from '../submissions/index.ts';

export function ReviewBulkActions() {
  const { has } = useBackend();
  // The rows are reviews, but every action is on their recordings.
  const ids = [...new Set(useSelectedRecords<Review>().map(({ submission_id }) => submission_id))];
  return (
    <>
      {has('corrections') && <CorrectionMenu actions={['move', 'set', 'reopen']} ids={ids} />}
      {has('quality') && <GoldMenu submissionIds={ids} />}
      <ExportSelected ids={ids} />
    </>
  );
}

function ExportSelected({ ids }: { ids: string[] }) {
  const t = useT();
  const notify = useNotify();
  const { exportArchive } = useConsoleData();
  const [audio, setAudio] = useState(true);
  const [metadata, setMetadata] = useState(true);
  const { mutate, isPending } = useCommand(
    () => exportArchive({ submission_ids: ids, include_audio: audio, include_metadata: metadata }),
    {
      failure: 'reviewed.export.failed',
      offline: 'common.networkError',
      refresh: false,
      onDone: ({ blob, name }) => saveAs(blob, name),
    },
  );

  function start() {
    if (!ids.length) notify('reviewed.export.none', { type: 'error' });
    else if (ids.length > limits.exportSubmissions) notify('reviewed.export.tooMany', { type: 'error' });
    else mutate();
  }

  return (
    <>
      <FormControlLabel
        label={t('reviewed.export.audio')}
        control={<Checkbox checked={audio} onChange={(_, on) => setAudio(on)} />}
        sx={{ mx: 0 }}
      />
      <FormControlLabel
        label={t('reviewed.export.metadata')}
        control={<Checkbox checked={metadata} onChange={(_, on) => setMetadata(on)} />}
        sx={{ ml: 0, mr: 1 }}
      />
      <Button
        variant="contained"
        startIcon={<DownloadIcon />}
        loading={isPending}
        loadingPosition="start"
        disabled={!audio && !metadata}
        onClick={start}
      >
        {t('reviewed.export.button', { count: ids.length })}
      </Button>
    </>
  );
}
