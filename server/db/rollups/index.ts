export * from './compact.ts';
export * from './definitions.ts';
export * from './query.ts';
export * from './sums.ts';
