export { decidedByListeningSql } from './listened.ts';
export { loadPredictions } from './queries.ts';
export { erasePredictions, predictionsFollowMerge, savePredictions } from './store.ts';
export { removePredictions, submissionsScoredBy } from './removeModel.ts';
