export { countOf, dailyFacts, facts, timeline, total } from './query.ts';
export { foldTallies, foldTalliesInBatches } from './compact.ts';
export * from './definitions.ts';
export * from './sums.ts';
