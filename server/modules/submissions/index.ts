export {
  bulkResult,
  lockAndValidate,
  sortOldestFirst,
  submissionIdBatches,
  type BulkResult,
} from './bulk.ts';
export { checkIdsFor, getQueueItem, realSubmissionId, type QueueItem } from './checkIds.ts';
export { duplicatesOf, findDuplicates, saveFingerprint } from './duplicates/find.ts';
export { removeFingerprints } from './duplicates/forget.ts';
export { filterConditions, flagBits, flagsOf, type Selection } from './filter.ts';
export { findSubmission, listSubmissions, loadSubmissions, workloads } from './queries.ts';
export {
  clearDuplicateFlag,
  insertSubmission,
  lockSubmissions,
  markAssigned,
  markDecidedAgain,
  markDecidedSql,
  markUnassigned,
  markUndecided,
  markWithdrawn,
  moveSubmission,
} from './transitions.ts';
