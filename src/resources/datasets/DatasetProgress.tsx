import { Alert, LinearProgress, Link, Typography } from '@mui/material';
import type { DatasetExport } from '#contract/api/dataset';
import { ErrorState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

interface Props {
  started: DatasetExport & { url: string };
  /** What to say at the end, in place of how many recordings were exported. */
  doneText?: string;
}

export function DatasetProgress({ started, doneText }: Props) {
  const t = useT();
  const format = useFormat();
  const { data, error: unread } = useApiQuery(
    'GET /admin/dataset_exports/:id',
    { params: { id: started.id } },
    {
      refetchInterval: ({ state }) =>
        state.data?.state === 'done' || state.data?.state === 'failed' ? false : 700,
    },
  );
  const { state, done, total, error } = data ?? started;
  if (state === 'done')
    return <Alert severity="success">{doneText ?? t('dataset.done', format.count(done))}</Alert>;
  if (state === 'failed')
    return (
      <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
        {error}
      </Alert>
    );

  const progress = t('dataset.progress', { done: format.number(done), total: format.number(total) });
  return (
    <>
      <LinearProgress
        variant="determinate"
        value={(100 * done) / total}
        aria-label={progress}
        sx={{ height: 8, borderRadius: 1 }}
      />
      <Typography role="status">{state === 'waiting' ? t('dataset.waiting') : progress}</Typography>
      {unread && <ErrorState message="dataset.progressFailed" error={unread} />}
      <Typography variant="body2" color="textSecondary">
        {state === 'waiting' ? (
          <Link href={started.url} download>
            {t('dataset.link')}
          </Link>
        ) : (
          t('dataset.background')
        )}
      </Typography>
    </>
  );
}
