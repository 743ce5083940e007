import { Fragment, type ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { type LoadedSubmission, statusOf } from '../../dataProvider/index.ts';

// react-admin fills the cache of single records from list rows, which lack the peaks and the review.
const meta = { detail: true };

/** Loads the submission named in the URL, once: it must not change under someone who is writing notes. */
export function SubmissionLoader({ children }: { children: (submission: LoadedSubmission) => ReactNode }) {
  const { id = '' } = useParams();
  const { data, error, refetch } = useGetOne<LoadedSubmission>(
    'submissions',
    { id, meta },
    { gcTime: 0, staleTime: Infinity },
  );

  if (data) return <Fragment key={id}>{children(data)}</Fragment>;
  if (!error) return <LoadingState />;
  // The server answers 422 when the id is not a UUID.
  if (statusOf(error) === 404 || statusOf(error) === 422)
    return <ErrorState message="submission.notFound" announce />;
  return <ErrorState message="submission.loadFailed" error={error} announce onRetry={refetch} />;
}
