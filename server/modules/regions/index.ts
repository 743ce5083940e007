export { addMutes, editRegions, markRegions } from './change.ts';
export { answerRegionsOf, mutesOf, regionsOf, suggestedMutesOf, type LabelledRegion } from './queries.ts';
export { settleRegions, unsettleRegions } from './settle.ts';
export { eraseRegions, regionsFollowMerge } from './store.ts';
