import { required, SelectInput, useFieldValue } from 'react-admin';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import { type MessageKey, useT } from '../../i18n/index.ts';
import { reasonLabel } from './reasonLabel.ts';
import { useRejectionReasons } from './useRejectionReasons.ts';

// A decision holds its reason by name and not by id, so these are no ReferenceField and ReferenceInput.

type Props = { source: string; label?: MessageKey };

function useChoices(options?: { includeArchived: boolean }) {
  const t = useT();
  return useRejectionReasons(options).map((id) => ({ id, name: reasonLabel(id, t) }));
}

export function ReasonField({ source }: Props) {
  const t = useT();
  const reason = useFieldValue({ source });
  return reason && reasonLabel(reason, t);
}

export const ReasonInput = ({ source, label = 'review.reason' }: Props) => (
  <SelectInput
    source={source}
    label={label}
    choices={useChoices()}
    translateChoice={false}
    helperText={false}
    validate={required('review.reasonRequired')}
  />
);

export const ReasonFilterInput = ({ source, label = 'review.reason' }: Props) => (
  <SelectFilterInput
    source={source}
    label={label}
    emptyText="rejectionReasons.any"
    choices={useChoices({ includeArchived: true })}
    optionText={({ name }) => name}
  />
);
