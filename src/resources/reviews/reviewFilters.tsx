import { decisions } from '#contract/constants';
import { choicesOf, DateRangeInput, QuickFilter, SelectFilterInput } from '../../components/inputs/index.ts';
import { CategoryFilterInput } from '../categories/index.ts';
import { ReasonFilterInput } from '../rejection-reasons/index.ts';
import { StaffInput } from '../users/index.ts';

/** What every server can filter by. */
export const coreFilters = [
  <DateRangeInput source="date_filter" alwaysOn />,
  <SelectFilterInput
    source="decision"
    label="review.decision"
    emptyText="reviewed.allDecisions"
    choices={choicesOf(decisions, 'review.decisions')}
    alwaysOn
  />,
  <CategoryFilterInput source="category_id" alwaysOn />,
];

export const reviewerFilters = [
  ...coreFilters,
  <ReasonFilterInput source="reason" label="review.reason" />,
  <QuickFilter source="subcategories" label="lists.directOnly" defaultValue={false} />,
];

export const adminFilters = [
  ...reviewerFilters,
  <StaffInput source="reviewer_id" label="reviewed.reviewer" />,
  <QuickFilter source="method" label="recordings.filters.inBulk" defaultValue="bulk" />,
];
