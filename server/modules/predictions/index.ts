export { decidedByListeningSql } from './listened.ts';
export { catchUp, runModel } from './model/catchUp.ts';
export { installModel } from './model/install.ts';
export { loadPredictions } from './queries.ts';
export { erasePredictions, predictionsFollowMerge, savePredictions } from './store.ts';
export { removePredictions, submissionsScoredBy } from './removeModel.ts';
