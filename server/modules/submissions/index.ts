export { conditionsOf, flagBits, flagsOf, type Selection } from './filter.ts';
export {
  findSubmission,
  inBatches,
  listSubmissions,
  loadSubmissions,
  oldestFirst,
  openLoads,
} from './queries.ts';
export * from './transitions.ts';
