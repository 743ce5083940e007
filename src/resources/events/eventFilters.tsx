import { AutocompleteInput, ReferenceInput, TextInput } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { eventTypes } from '#contract/events';
import { DateRangeInput, SelectFilterInput } from '../../components/inputs/index.ts';
import { type MessageKey, useT } from '../../i18n/index.ts';
import { ContributorInput } from '../contributors/index.ts';
import { StaffInput } from '../users/index.ts';

type Props = { source: string; label: MessageKey; alwaysOn?: boolean };

export const eventFilters = [
  <DateRangeInput source="date_filter" alwaysOn />,
  <EventTypeInput source="type" label="audit.event" alwaysOn />,
  <StaffInput source="actor_id" label="audit.actor" alwaysOn />,
  <StaffInput source="user_id" label="audit.person" alwaysOn />,
  <RecordingInput source="submission_id" label="audit.recording" />,
  <ContributorInput source="contributor_id" label="submission.admin.contributor" />,
  <TextInput source="payout_id" label="payouts.id" className="wide" parse={(id: string) => id.trim()} />,
];

function EventTypeInput({ source, label }: Props) {
  const t = useT();
  const types = eventTypes
    .map((id) => ({ id, name: t(`events.${id}`) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <SelectFilterInput
      source={source}
      label={label}
      emptyText="audit.allEvents"
      choices={types}
      optionText={({ name }) => name}
    />
  );
}

/** Finds a recording by whatever the search box takes, such as the start of its id. */
function RecordingInput({ source, label }: Props) {
  return (
    <ReferenceInput
      source={source}
      reference="submissions"
      sort={{ field: 'submitted_at', order: 'DESC' }}
      perPage={10}
    >
      <AutocompleteInput
        autoHighlight
        className="wide"
        label={label}
        helperText={false}
        optionText={({ id, original_name }: Submission) => `${id.slice(0, 8)} ${original_name}`}
        noOptionsText="common.filters.noMatch"
      />
    </ReferenceInput>
  );
}
