import { LinearProgress, Stack, Typography } from '@mui/material';
import type { ModelStatus } from '#contract/api/model';
import { PageHeader } from '../../components/PageHeader.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { InstallPanel } from './InstallPanel.tsx';
import { KnownCategories } from './KnownCategories.tsx';

/** The page follows a download closely, and the scoring and learning at leisure. */
function refreshMs(status?: ModelStatus) {
  if (!status?.installed_at) return status?.download?.error === null && 500;
  return status.waiting > 0 ? 3000 : 30_000;
}

export function ModelPage() {
  const t = useT();
  const {
    data: status,
    error,
    refetch,
  } = useApiQuery('GET /admin/model', undefined, {
    refetchInterval: ({ state }) => refreshMs(state.data),
  });
  return (
    <>
      <PageHeader title={t('model.title')} subtitle={t('model.subtitle')} />
      <Stack sx={{ gap: 2.5 }}>
        {error && <ErrorState message="model.failed" error={error} onRetry={refetch} />}
        {!status && !error && <LoadingState />}
        {status && (status.installed_at ? <Installed status={status} /> : <InstallPanel status={status} />)}
      </Stack>
    </>
  );
}

function Installed({ status }: { status: ModelStatus }) {
  const t = useT();
  const format = useFormat();
  const { installed_at, scored, waiting, categories } = status;
  const counts = (['scored', 'waiting', 'unreadable'] as const).map((count) => ({
    label: t(`model.progress.${count}`),
    text: format.number(status[count]),
  }));
  return (
    <>
      <StatCards
        stats={[...counts, { label: t('model.progress.installed'), text: format.date(installed_at) }]}
      />
      {waiting > 0 && (
        <div>
          <Typography variant="body2" color="textSecondary" sx={{ mb: 1 }}>
            {t('model.progress.catchingUp')}
          </Typography>
          <LinearProgress
            variant="determinate"
            aria-label={t('model.progress.scored')}
            value={(100 * scored) / (scored + waiting)}
          />
        </div>
      )}
      <KnownCategories categories={categories} />
    </>
  );
}
