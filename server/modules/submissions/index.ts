export {
  bulkResult,
  lockAndValidate,
  sortOldestFirst,
  submissionIdBatches,
  type BulkResult,
} from './bulk.ts';
export { checkIdsFor, getQueueItem, realSubmissionId, type QueueItem } from './checkIds.ts';
export { countNotWithdrawn } from './count.ts';
export { hasStaleRequirementFlagSql } from './derived.ts';
export { duplicatesOf, findDuplicates, saveFingerprint } from './duplicates/find.ts';
export { removeFingerprints } from './duplicates/forget.ts';
export { similarTo } from './duplicates/similar.ts';
export { withdrawnCopiesOf } from './duplicates/withdrawn.ts';
export { filterConditions, selectionSql } from './filter.ts';
export { flagBits, flagsOf } from './flags.ts';
export {
  findSubmission,
  listSubmissions,
  loadSubmissions,
  workloads,
  type LoadedSubmission,
} from './queries.ts';
export { markScored, refreshDerived } from './scoring.ts';
export { freeTextParts, narrowingParts, selectionOf, type Filter, type Selection } from './selection.ts';
export {
  clearDuplicateFlag,
  forgetArrivalKeys,
  insertSubmission,
  lockSubmissions,
  markAssigned,
  markDecidedAgain,
  markDecidedSql,
  markEdited,
  markUnassigned,
  markUndecided,
  markWithdrawn,
  moveSubmission,
  moveSubmissions,
  replaceFreeFields,
  setDuplicateFlag,
} from './transitions.ts';
export { waveformOf } from './waveform.ts';
