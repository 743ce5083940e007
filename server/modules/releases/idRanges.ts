import { sql, type SQL } from 'drizzle-orm';
import { yieldToRequests } from '../../db/index.ts';

/**
 * Divides all ids into ranges, in order, and lets requests in between them. Ids are random, so of `count` rows about
 * `size` fall into each. A range is given as a function that writes its condition on a column.
 */
export async function* idRanges(count: number, size: number) {
  const parts = Math.max(1, Math.ceil(count / size));
  const startOf = (part: number) => Math.floor((part * 2 ** 32) / parts);
  const hex = (prefix: number) => prefix.toString(16).padStart(8, '0');
  for (let part = 0; part < parts; part++) {
    if (part) await yieldToRequests();
    const first = hex(startOf(part)).padEnd(32, '0');
    const last = hex(startOf(part + 1) - 1).padEnd(32, 'f');
    yield (column: SQL) => sql`${column} between ${first}::uuid and ${last}::uuid`;
  }
}
