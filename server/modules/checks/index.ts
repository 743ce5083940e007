export { answerCheck, lockCheck, revokeAnswer } from './answers.ts';
export {
  changePolicy,
  changeQueue,
  changeQueueInBatches,
  checksInUse,
  reconcileChecks,
  returnToPool,
} from './changeQueue.ts';
export { checksFollowContributor, checksFollowMerge, checksFollowMove } from './corrections.ts';
export { isGold, markGold } from './markGold.ts';
export { releaseFromEmptyQueues, retireChecks, voidChecks } from './release.ts';
export { agreesWithFirstSql, checkScores, isAnsweredSql } from './scores.ts';
export { offerSecondReview } from './secondReviews.ts';
export { linkReplacement, markSettled, markUnsettled } from './settlements.ts';
