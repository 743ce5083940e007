import { Stack, Typography } from '@mui/material';
import { required, SelectInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { hasParts, isNarrowed, type ReleaseForm, type Selection, type Source } from './releaseForm.ts';
import { SelectionSummary } from './SelectionSummary.tsx';

export interface SourceChoice {
  id: Source;
  name: string;
  selection: Selection;
}

const statusesWithApproved = ['approved', 'reviewed', 'not_withdrawn'];

/** How many approved recordings match. It is undefined while that loads, and where the list of recordings cannot tell. */
function useApprovedCount({ filter, narrowing }: Selection) {
  const canMatch = statusesWithApproved.includes(filter.status || 'approved');
  const { data } = useApiQuery(
    'GET /submission/all',
    { query: { ...filter, status: 'approved', limit: 1 } },
    { enabled: canMatch, gcTime: 0 },
  );
  if (!canMatch) return 0;
  return hasParts(narrowing) ? undefined : data?.total_count;
}

/** Chooses which recordings a release takes, and shows that filter and how many it matches. */
export function SourceInput({ sources }: { sources: SourceChoice[] }) {
  const t = useT();
  const format = useFormat();
  const source = useWatch<ReleaseForm, 'source'>({ name: 'source' });
  const selection = sources.find(({ id }) => id === source)?.selection ?? { filter: {} };
  const count = useApprovedCount(selection);
  return (
    <Stack sx={{ gap: 1 }}>
      <SelectInput
        source="source"
        label="releases.recordings"
        choices={sources}
        translateChoice={false}
        helperText={false}
        validate={required()}
      />
      {isNarrowed(selection) && <SelectionSummary selection={selection} />}
      <Typography
        role="status"
        variant="body2"
        color={count === 0 ? 'error' : 'textSecondary'}
        sx={{ minHeight: '1lh' }}
      >
        {count !== undefined && t('releases.create.matching', format.count(count))}
      </Typography>
    </Stack>
  );
}
