export * from './catalogue.ts';
export * from './checks.ts';
export * from './money.ts';
export * from './people.ts';
export * from './reviews.ts';
export * from './submissions.ts';
export * from './system.ts';
export * from './rollups.ts';
