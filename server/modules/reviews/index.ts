export { correctReviews, reviewsFollowMerge } from './correct.ts';
export { decide } from './decide.ts';
export { loadDetails, readSubmission } from './details.ts';
export { eraseNotes, recordDecisions, revokeReviews } from './recordDecisions.ts';
export { rejectAll } from './rejectAll.ts';
export { reopen } from './undo.ts';
