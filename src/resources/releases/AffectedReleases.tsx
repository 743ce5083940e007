import { Alert, Box } from '@mui/material';
import { ErrorState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { ReleaseLinks } from './ReleaseLinks.tsx';
import { type Holding, useReleases } from './useReleases.ts';

/** Names the releases that a withdrawal or an erasure would take recordings out of. */
export function AffectedReleases(holding: Holding) {
  const t = useT();
  const format = useFormat();
  const { data, error, refetch } = useReleases(holding);
  if (error) return <ErrorState message="releases.affected.failed" error={error} onRetry={refetch} />;
  if (!data?.total_count) return null;
  return (
    <Alert severity="warning">
      {t('releases.affected.these', format.count(data.total_count))}
      <Box sx={{ my: 0.5 }}>
        <ReleaseLinks releases={data.data} />
      </Box>
      {t('releases.affected.advice')}
    </Alert>
  );
}
