import { useCan, useCurrentUser } from '../../authProvider/index.ts';
import {
  type RecordingFilter,
  recordingsLink,
  type ReviewFilter,
  reviewsLink,
} from '../../components/listLink.ts';
import { useBackend } from '../../dataProvider/index.ts';

/**
 * Links a number to the list behind it. There is no link where the list would show another total: for a role that sees
 * only its own work, and on a server that may ignore the filters.
 */
export function useDrillDown() {
  const exact = useBackend().has('back_office');
  const admin = useCan('manage');
  const { id } = useCurrentUser();
  return {
    recordings: (filter: RecordingFilter) => (exact && admin ? recordingsLink(filter) : undefined),
    reviews: (filter: ReviewFilter) => (exact && admin ? reviewsLink(filter) : undefined),
    ownReviews: (filter: ReviewFilter) =>
      exact ? reviewsLink({ ...filter, reviewer_id: admin ? id : undefined }) : undefined,
  };
}
