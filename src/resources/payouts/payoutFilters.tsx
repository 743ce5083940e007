import { payoutStatuses } from '#contract/constants';
import { choicesOf, DateRangeInput, QuickFilter, SelectFilterInput } from '../../components/inputs/index.ts';

export const payoutFilters = [
  <DateRangeInput source="date_filter" asTyped alwaysOn />,
  <SelectFilterInput
    source="status"
    label="payouts.status"
    emptyText="payouts.allStatuses"
    choices={choicesOf(payoutStatuses, 'payouts.statuses')}
    alwaysOn
  />,
  <QuickFilter source="file_id" label="payouts.files.only" linkOnly />,
  <QuickFilter source="reversed" label="payouts.reversed.filter" linkOnly />,
  <QuickFilter source="needs_attention" label="payouts.attention.badge" linkOnly />,
];
