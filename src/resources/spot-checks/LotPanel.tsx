import { Box } from '@mui/material';
import type { SpotCheck } from '#contract/api/spotChecks';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { Panel } from '../../components/Panel.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { FilterSummary } from './FilterSummary.tsx';

/** Says how the lot was chosen, the rule by which it passes, and who did what to it. */
export function LotPanel({ check }: { check: SpotCheck }) {
  const t = useT();
  const format = useFormat();
  const step = (at: string | null, by: { name: string } | null) =>
    by && t('spotChecks.lotPanel.step', { date: format.dateTime(at), name: by.name });
  const plan = { sample: format.number(check.sample_size), allowed: format.number(check.accept_up_to) };
  return (
    <Panel
      title={t('spotChecks.lotPanel.title')}
      action={
        <Box sx={{ typography: 'body2' }}>
          <TextLink to={recordingsLink({ spot_check_id: check.id, lot_part: 'rest' })}>
            {t('spotChecks.lotPanel.show')}
          </TextLink>
        </Box>
      }
    >
      <DescriptionList
        items={[
          [t('spotChecks.lotPanel.filter'), <FilterSummary filter={check.filter} />],
          [t('spotChecks.lotPanel.plan'), t('spotChecks.planText', plan)],
          [t('spotChecks.started'), step(check.started_at, check.started_by)],
          [t('spotChecks.states.accepted'), step(check.accepted_at, check.accepted_by)],
          [
            t(check.accepted_at ? 'spotChecks.states.taken_back' : 'spotChecks.states.abandoned'),
            step(check.abandoned_at, check.abandoned_by),
          ],
        ]}
      />
    </Panel>
  );
}
