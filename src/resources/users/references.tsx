import {
  AutocompleteInput,
  type AutocompleteInputProps,
  ReferenceInput,
  SelectInput,
  useChoicesContext,
  useNotify,
} from 'react-admin';
import type { Reviewer } from '#contract/api/users';
import { allRows } from '../../dataProvider/index.ts';
import { useErrorText, useFormat, useT } from '../../i18n/index.ts';
import { nameOf } from './nameOf.ts';

const staff = { staff: true };
const available = { available: true };

type StaffProps = Pick<AutocompleteInputProps, 'label' | 'validate'> & { source: string; alwaysOn?: boolean };

/** Finds a member of staff by part of their name or email. */
export const StaffInput = ({ source, label, validate }: StaffProps) => (
  <ReferenceInput source={source} reference="users" filter={staff}>
    <AutocompleteInput
      autoHighlight
      className="wide"
      label={label}
      validate={validate}
      helperText={false}
      optionText={nameOf}
      filterToQuery={(name) => ({ name })}
      noOptionsText="users.noMatch"
    />
  </ReferenceInput>
);

/** Offers the available reviewers, each with their open load. */
export function ReviewerInput({ source }: { source: string }) {
  const notify = useNotify();
  const errorText = useErrorText();
  const onError = (error: unknown) =>
    notify(errorText(error, 'queue.reviewersFailed'), { type: 'error', id: 'reviewers' });
  return (
    <ReferenceInput
      source={source}
      reference="reviewers"
      filter={available}
      perPage={allRows.perPage}
      queryOptions={{ onError } as object}
    >
      <ReviewerSelectInput />
    </ReferenceInput>
  );
}

function ReviewerSelectInput() {
  const t = useT();
  const format = useFormat();
  const { allChoices, isPending, error } = useChoicesContext();
  const nobody = !isPending && !error && !allChoices?.length;
  const withLoad = ({ email, open_count }: Reviewer) =>
    open_count === undefined ? email : t('queue.reviewerLoad', { email, count: format.number(open_count) });
  return (
    <SelectInput
      label={nobody ? 'queue.noReviewers' : 'queue.reviewer'}
      emptyText="review.noReason"
      optionText={withLoad}
      helperText={false}
      disabled={nobody}
      fullWidth={false}
      margin="none"
      sx={{
        width: { xs: '100%', sm: 224 },
        '& .MuiInputBase-root': { bgcolor: 'background.paper' },
        '& .MuiFormHelperText-root': { display: 'none' },
      }}
    />
  );
}
