import { NumberInput, SearchInput, TextInput } from 'react-admin';
import { allStatuses, flags } from '#contract/constants';
import { lotParts } from '#contract/spotChecks';
import {
  choicesOf,
  DateRangeInput,
  PercentInput,
  QuickFilter,
  SelectFilterInput,
  type SelectFilterProps,
} from '../../components/inputs/index.ts';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { CategoryFilterInput } from '../categories/index.ts';
import { CompanyFilterInput, DeliveryInput } from '../companies/index.ts';
import { ContributorInput } from '../contributors/index.ts';
import { ReasonFilterInput } from '../rejection-reasons/index.ts';
import { StaffInput } from '../users/index.ts';
import { bandLabel } from './bandLabel.ts';

const statusChoices = [
  ...choicesOf(['unreviewed', 'reviewed', 'not_withdrawn'], 'recordings.groups'),
  ...choicesOf(allStatuses, 'submission.statuses'),
];
const flagFilter = {
  source: 'flag',
  label: 'queue.flag',
  emptyText: 'queue.anyFlag',
  choices: [{ id: 'none', name: 'queue.noFlags' }, ...choicesOf(flags, 'submission.flags')],
} satisfies SelectFilterProps<{ id: string }>;
const dateFilter = <DateRangeInput source="date_filter" alwaysOn />;
const categoryFilter = <CategoryFilterInput source="category_id" alwaysOn />;
const contributorFilter = { source: 'contributor_id', label: 'submission.admin.contributor' } as const;

/** What every server can filter by. */
export const coreFilters = [dateFilter, categoryFilter];

/**
 * The filters that an admin can add to the queue and to All Recordings alike. They have no validators, since one that
 * failed would keep every other filter from applying. The server's refusal is shown in place of the rows instead.
 */
const optionalFilters = [
  <NumberInput source="min_duration" label="recordings.filters.minDuration" min={0} />,
  <NumberInput source="max_duration" label="recordings.filters.maxDuration" min={0} />,
  <NumberInput source="min_loudness" label="recordings.filters.minLoudness" />,
  <NumberInput source="max_loudness" label="recordings.filters.maxLoudness" />,
  <PercentInput source="min_confidence" label="recordings.filters.minConfidence" validate={[]} />,
  <PercentInput source="max_confidence" label="recordings.filters.maxConfidence" validate={[]} />,
  <NumberInput source="sample_rate" label="recordings.filters.sampleRate" min={0} step={1} />,
  <TextInput source="metadata" label="recordings.filters.metadata" className="wide" />,
  <TextInput source="external_id" label="submission.admin.externalId" />,
  <CompanyFilterInput source="company_id" label="submission.admin.company" />,
  <DeliveryInput source="delivery_id" label="deliveries.one" />,
  <StaffInput source="reviewer_id" label="submission.admin.assignee" />,
  <TextInput source="device" label="submission.device" />,
  <QuickFilter source="subcategories" label="lists.directOnly" defaultValue={false} />,
  <BandInput source="confidence_band" label="submission.confidence.label" linkOnly />,
];

export const queueFilters = [
  ...coreFilters,
  <SelectFilterInput {...flagFilter} alwaysOn />,
  <ContributorInput {...contributorFilter} alwaysOn />,
  <TextInput source="q" type="search" label="recordings.search.label" />,
  ...optionalFilters,
];

/** What a reviewer can ask about their own recordings. */
export const searchFilters = [
  dateFilter,
  <SearchInput source="q" className="wide" alwaysOn />,
  <SelectFilterInput
    source="status"
    label="submission.status"
    emptyText="recordings.allStatuses"
    choices={statusChoices}
    alwaysOn
  />,
  categoryFilter,
];

export const recordingFilters = [
  ...searchFilters,
  <ContributorInput {...contributorFilter} />,
  <SelectFilterInput {...flagFilter} />,
  <ReasonFilterInput source="reason" label="review.reason" />,
  <StaffInput source="decided_by" label="recordings.filters.decidedBy" />,
  <QuickFilter source="method" label="recordings.filters.inBulk" defaultValue="bulk" />,
  <QuickFilter source="spot_check_id" label="spotChecks.filter.lot" linkOnly />,
  <SelectFilterInput
    source="lot_part"
    label="spotChecks.filter.part"
    emptyText="spotChecks.filter.whole"
    choices={choicesOf(lotParts, 'spotChecks.filter.parts')}
    linkOnly
  />,
  ...optionalFilters,
];

const bands = Array.from({ length: 10 }, (_, id) => ({ id }));

/** A tenth of AI confidence, which the chart in Analytics links to. */
function BandInput({ source, label }: { source: string; label: MessageKey; linkOnly: boolean }) {
  const t = useT();
  const format = useFormat();
  return (
    <SelectFilterInput
      source={source}
      label={label}
      emptyText="users.accounts.all"
      choices={bands}
      optionText={({ id }) => bandLabel(id, t, format)}
    />
  );
}
