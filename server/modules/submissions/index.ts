export { conditionsOf, flagBits, flagsOf, type Selection } from './filter.ts';
export { findSubmission, inBatches, loadSubmissions, openLoads } from './queries.ts';
export * from './transitions.ts';
