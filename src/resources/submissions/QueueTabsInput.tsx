import { Stack, Tab, Tabs } from '@mui/material';
import { useInput } from 'react-admin';
import { undecidedStatuses } from '#contract/constants';
import { useApplyFilters } from '../../components/inputs/index.ts';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { SelfFeedSwitch } from './SelfFeedSwitch.tsx';

export type QueueTab = (typeof undecidedStatuses)[number];

export const tabOf = (status: unknown): QueueTab => (status === 'under_review' ? status : 'pending');

/** The queue's tabs. They are an input of the filter form, so that a tab and a date set together both apply. */
export function QueueTabsInput({ source }: { source: string; alwaysOn: true }) {
  const t = useT();
  const selfFeeding = useBackend().has('continuous_review');
  const { field } = useInput({ source });
  const applyFilters = useApplyFilters();
  return (
    <Stack
      direction="row"
      sx={{
        // It reaches the edges of the card, across the padding of the filters.
        '.RaList-actions .filter-field:has(> &)': { display: 'contents' },
        flex: '1 0 100%',
        m: -2,
        mb: 0,
        flexWrap: 'wrap',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Tabs
        value={tabOf(field.value)}
        onChange={(_, status) => {
          field.onChange(status);
          applyFilters();
        }}
        aria-label={t('submission.status')}
        sx={{ px: { sm: 1 }, flexGrow: 1, '& button': { flex: { xs: 1, sm: 'none' } } }}
      >
        {undecidedStatuses.map((status) => (
          <Tab key={status} value={status} label={t(`queue.tabs.${status}`)} />
        ))}
      </Tabs>
      {selfFeeding && <SelfFeedSwitch />}
    </Stack>
  );
}
