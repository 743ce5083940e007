export { answerCheck, findCheck, lockCheck, markSettled, takeBackAnswer } from './answers.ts';
export { offerSecondReview, retireChecks, syncChecks, voidChecks } from './dealing.ts';
export { isGold, markGold } from './gold.ts';
export { checkScores } from './scores.ts';
