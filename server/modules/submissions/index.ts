export { duplicatesOf, findDuplicates, saveFingerprint } from './duplicates/find.ts';
export { removeFingerprints } from './duplicates/forget.ts';
export { filterConditions, flagBits, flagsOf, type Selection } from './filter.ts';
export {
  findSubmission,
  listSubmissions,
  loadSubmissions,
  sortOldestFirst,
  submissionIdBatches,
  workloads,
} from './queries.ts';
export {
  bulkResult,
  clearDuplicateFlag,
  insertSubmission,
  lockAndValidate,
  lockSubmission,
  lockSubmissions,
  markAssigned,
  markDecidedAgain,
  markDecidedSql,
  markUnassigned,
  markUndecided,
  markWithdrawn,
  moveSubmission,
  type BulkResult,
} from './transitions.ts';
