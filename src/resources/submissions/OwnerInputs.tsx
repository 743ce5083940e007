import { Box } from '@mui/material';
import { maxLength, TextInput } from 'react-admin';
import { ContributorInput } from '../contributors/index.ts';

export interface OwnerValues {
  contributor_id?: string | null;
  new_contributor?: string | null;
}

/** The value of `contributor` in a change: a typed email or handle, or else the id of the one who was picked. */
export const chosenContributor = ({ contributor_id, new_contributor }: OwnerValues) =>
  new_contributor?.trim() || contributor_id || null;

/** Picking and typing are apart, so that a slip of the keyboard cannot give a recording's earnings to a new account. */
export const OwnerInputs = () => (
  <Box sx={{ display: 'grid', gap: 2, alignItems: 'start', gridTemplateColumns: { sm: '1fr 1fr' } }}>
    <ContributorInput source="contributor_id" label="submission.admin.contributor" />
    <TextInput
      source="new_contributor"
      label="corrections.fields.newContributor"
      helperText="corrections.fields.newContributorHint"
      validate={maxLength(254)}
    />
  </Box>
);
