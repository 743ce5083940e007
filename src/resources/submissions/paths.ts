import type { Submission } from '#contract/api/submissions';

export const isDecided = ({ status }: Pick<Submission, 'status'>) =>
  status === 'approved' || status === 'rejected';

export const isOpen = ({ status }: Pick<Submission, 'status'>) =>
  status === 'pending' || status === 'under_review';

export const submissionPath = (submission: Pick<Submission, 'id' | 'status'>) =>
  `/${isOpen(submission) ? 'review' : 'content'}/${submission.id}`;

/** The `rowClick` of a list of recordings. */
export const openRecording = (_id: unknown, _resource: string, submission: Submission) =>
  submissionPath(submission);
