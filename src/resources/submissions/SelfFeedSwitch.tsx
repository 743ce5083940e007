import { FormControlLabel, Switch, Tooltip } from '@mui/material';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** The setting of Review Quality that makes assigning unnecessary, offered where work is assigned. */
export function SelfFeedSwitch() {
  const t = useT();
  const { call } = useConsoleData();
  const { data: policy } = useApiQuery('GET /admin/policy');
  const save = useCommand((self_feed: boolean) => call('PUT /admin/policy', { body: { self_feed } }), {
    failure: 'quality.settings.failed',
    success: (_, on) => t(on ? 'queue.selfFeed.on' : 'queue.selfFeed.off'),
  });
  if (!policy) return null;
  return (
    <Tooltip title={t('quality.settings.self_feedHelp')} describeChild>
      <FormControlLabel
        label={t('quality.settings.self_feed')}
        control={<Switch size="small" checked={policy.self_feed} onChange={(_, on) => save.mutate(on)} />}
        sx={{ mx: 2, my: 1, gap: 0.75, color: 'text.secondary' }}
      />
    </Tooltip>
  );
}
