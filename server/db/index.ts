export * from './batches.ts';
export * from './db.ts';
export * from './locks.ts';
export * from './paging.ts';
export * from './people.ts';
export * from './sql.ts';
