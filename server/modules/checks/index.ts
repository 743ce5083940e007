export {
  answerCheck,
  checkIdsFor,
  findCheck,
  linkReplacement,
  lockCheck,
  markSettled,
  markUnsettled,
  takeBackAnswer,
} from './answers.ts';
export { changeQueue, changeQueueInBatches, checksInUse, reconcileChecks } from './changeQueue.ts';
export { isGold, markGold } from './markGold.ts';
export { releaseWithWork, retireChecks, voidChecks } from './release.ts';
export { checkScores } from './scores.ts';
export { offerSecondReview } from './secondReviews.ts';
