export { conditionsOf, flagBits, flagsOf, type Selection } from './filter.ts';
export { findSubmission, inBatches, listSubmissions, loadSubmissions, openLoads } from './queries.ts';
export * from './transitions.ts';
