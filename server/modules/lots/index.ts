export { HELD, heldAmong, isNotHeldSql, spotCheckOf } from './holds.ts';
export { sampleSql, withProgress, type Lot } from './sample.ts';
export {
  addMembers,
  closeFailedLots,
  discardFreezing,
  discardStalled,
  getLot,
  insertSpotCheck,
  isAnyFreezing,
  lotsFollowMerge,
  markSampled,
  updateSpotCheck,
} from './store.ts';
