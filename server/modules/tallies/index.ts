export { countOf, dailyFacts, facts, timeline, total } from './facts.ts';
export { foldTallies, foldTalliesInBatches } from './fold.ts';
export * from './sources.ts';
export * from './sums.ts';
