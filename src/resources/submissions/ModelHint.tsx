import { Typography } from '@mui/material';
import { builtInModel } from '#contract/predictions';
import { useCan } from '../../authProvider/index.ts';
import { TextLink } from '../../components/TextLink.tsx';
import { type LoadedSubmission, useApiQuery, useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** Tells an admin how to add the sound model, for as long as it is not installed. */
export function ModelHint({ submission: { predictions } }: { submission: LoadedSubmission }) {
  const t = useT();
  const offered = useBackend().has('predictions');
  const enabled = useCan('manage') && offered && !predictions?.some(({ model }) => model === builtInModel);
  const { data } = useApiQuery('GET /admin/model', undefined, { enabled, staleTime: 5 * 60_000 });
  if (!enabled || data?.installed_at !== null) return null;
  return (
    <Typography variant="body2" color="textSecondary">
      {t('predictions.notInstalled')} <TextLink to="/admin/model">{t('predictions.install')}</TextLink>
    </Typography>
  );
}
