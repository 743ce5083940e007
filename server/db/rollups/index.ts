export { countRows, dailyRollupQuery, rollupQuery, listByTime, sumSql } from './query.ts';
export { compactRollups, compactRollupsInBatches } from './compact.ts';
export * from './definitions.ts';
export * from './sums.ts';
