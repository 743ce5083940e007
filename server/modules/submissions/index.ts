export { duplicatesOf, findDuplicates, rememberSound } from './duplicates/find.ts';
export { forgetSounds } from './duplicates/forget.ts';
export { conditionsOf, flagBits, flagsOf, type Selection } from './filter.ts';
export {
  findSubmission,
  inBatches,
  listSubmissions,
  loadSubmissions,
  oldestFirst,
  openLoads,
} from './queries.ts';
export {
  clearDuplicateFlag,
  insertSubmission,
  lockSubmission,
  lockSubmissions,
  markAssigned,
  markDecided,
  markDecidedAgain,
  markUndecided,
  markWithdrawn,
  moveSubmission,
  returnToQueue,
  sift,
  sifted,
  type Sifted,
} from './transitions.ts';
