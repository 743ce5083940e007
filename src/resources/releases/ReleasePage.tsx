import { Alert, AlertTitle, LinearProgress, Stack, Typography } from '@mui/material';
import { RecordContextProvider, useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Release } from '#contract/api/releases';
import { BackButton } from '../../components/BackButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Panel } from '../../components/Panel.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { ChoicesPanel } from './ChoicesPanel.tsx';
import { CreateReleaseButton } from './CreateReleaseButton.tsx';
import { DownloadButton } from './DownloadButton.tsx';
import { ReleaseContents } from './ReleaseContents.tsx';
import { isUnfinished, StateField } from './StateField.tsx';

const POLL_MS = 1000;

export function ReleasePage() {
  const t = useT();
  const format = useFormat();
  const { id = '' } = useParams();
  const {
    data: release,
    error,
    refetch,
  } = useGetOne<Release>(
    'releases',
    { id },
    { refetchInterval: ({ state }) => !!state.data && isUnfinished(state.data) && POLL_MS },
  );
  const failure = error && <ErrorState message="releases.loadFailed" error={error} onRetry={refetch} />;
  if (!release) return failure || <LoadingState />;

  const { name, state, summary, created_at, created_by } = release;
  const date = format.dateTime(created_at);
  return (
    <RecordContextProvider key={release.id} value={release}>
      <PageHeader
        back={<BackButton />}
        title={t('releases.pageTitle', { name })}
        subtitle={
          <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
            <StateField />
            {created_by
              ? t('releases.madeBy', { date, name: created_by.name })
              : t('releases.madeByCommand', { date })}
          </Stack>
        }
      >
        {state === 'ready' && <DownloadButton release={release} />}
        {state === 'failed' && <CreateReleaseButton variant="contained" retry={release} />}
      </PageHeader>
      <Stack spacing={2.5}>
        {isUnfinished(release) && (failure || <Progress release={release} />)}
        {state === 'failed' && (
          <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
            <AlertTitle>{t('releases.failed')}</AlertTitle>
            {release.error}
          </Alert>
        )}
        {summary ? (
          <ReleaseContents release={release} summary={summary} />
        ) : (
          <ChoicesPanel release={release} />
        )}
      </Stack>
    </RecordContextProvider>
  );
}

function Progress({ release: { done, total } }: { release: Release }) {
  const t = useT();
  const format = useFormat();
  const progress = t('dataset.progress', { done: format.number(done), total: format.number(total) });
  return (
    <Panel title={t('releases.making.title')}>
      <Stack spacing={1.5}>
        <LinearProgress
          variant={done > 0 && done < total ? 'determinate' : 'indeterminate'}
          value={(100 * done) / total}
          aria-label={progress}
          sx={{ height: 8, borderRadius: 1 }}
        />
        <Typography role="status">{progress}</Typography>
        <Typography variant="body2" color="textSecondary">
          {t('releases.making.background')}
        </Typography>
      </Stack>
    </Panel>
  );
}
