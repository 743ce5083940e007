import { useListContext } from 'react-admin';
import { DatasetButton } from '../datasets/index.ts';

/** Exports the recordings of the listed decisions, by saying the list's filter as a filter of recordings. */
export function ReviewDatasetButton() {
  const { date_filter, start_date, end_date, decision, reviewer_id, ...same } = useListContext().filterValues;
  return (
    <DatasetButton
      filter={{
        ...same,
        review_date_filter: date_filter,
        review_start_date: start_date,
        review_end_date: end_date,
        decided_by: reviewer_id,
        status: decision && (decision === 'approve' ? 'approved' : 'rejected'),
      }}
    />
  );
}
