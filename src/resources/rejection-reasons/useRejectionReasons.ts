import { useGetList } from 'react-admin';
import type { Reason } from '#contract/api/reasons';
import { rejectionReasons as builtIn } from '#contract/constants';
import { allRows, useBackend } from '../../dataProvider/index.ts';

/**
 * The names of the reasons that a rejection can give: the built-in nine in their order, then those that admins added.
 * The nine are there at once, and are all that another backend has.
 */
export function useRejectionReasons({ includeArchived = false } = {}): string[] {
  const { data = [] } = useGetList<Reason>(
    'rejectionReasons',
    { pagination: allRows },
    { enabled: useBackend().has('corrections') },
  );
  const added = data.filter(({ built_in, archived }) => !built_in && (includeArchived || !archived));
  return [...builtIn, ...added.map(({ name }) => name)];
}
