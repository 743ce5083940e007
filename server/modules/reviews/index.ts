export { rejectAll } from './bulk.ts';
export { decide, destinationOf } from './decide.ts';
export {
  loadAnswers,
  loadReviews,
  standingFor,
  standingReview,
  standingReviews,
  withIds,
} from './queries.ts';
export { undoSettlement } from './settlement.ts';
export { reopen } from './takeBack.ts';
export { forgetNotes, recordDecisions, revokeReview } from './writes.ts';
