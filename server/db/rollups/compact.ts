import { sql } from 'drizzle-orm';
import { yieldToRequests } from '../batches.ts';
import { queryRow, type Db } from '../db.ts';
import { lockedTransaction } from '../locks.ts';
import { allRollups, type Rollup } from './definitions.ts';

// The triggers only append rows, so that writers never wait for each other. Compacting merges the appended rows,
// whose `key` is null, into one row for each key. It makes reads quicker, and changes no sum.

const BATCH_ROWS = 500;

/** Merges up to `limit` appended rows of one rollup, and returns how many there were. */
async function compact(tx: Db, { rollupTable, groupings, measures }: Rollup<string>, limit: number | 'all') {
  const dimensions = new Set(Object.values(groupings).flatMap((grain) => Object.values(grain).flat()));
  const keyColumns = ['cut', 'bucket', ...dimensions].join(', ');
  const newKey = `md5(row(${keyColumns.replace('bucket', 'extract(epoch from bucket)')})::text)`;
  const eachMeasure = (write: (name: string) => string, separator = ', ') =>
    Object.keys(measures).map(write).join(separator);
  const isAppended =
    limit === 'all'
      ? 'key is null'
      : `ctid = any(array(select ctid from ${rollupTable} where key is null limit ${limit}))`;

  const takeAppended = `delete from ${rollupTable} where ${isAppended} returning *`;
  // The order puts rows that are read together next to each other on disk, so that a report reads few pages.
  const mergeByKey = `insert into ${rollupTable} as t (key, ${keyColumns}, ${eachMeasure((name) => name)})
    select ${newKey}, ${keyColumns}, ${eachMeasure((name) => `sum(${name})`)}
    from appended group by ${keyColumns} order by cut, bucket
    on conflict (key) do update set ${eachMeasure((name) => `${name} = t.${name} + excluded.${name}`)}
    returning key, ${eachMeasure((name) => `${name} = 0`, ' and ')} as is_zero`;
  const query = sql.raw(`with appended as (${takeAppended}), merged as (${mergeByKey})
    select (select count(*)::int from appended) as count, array(select key from merged where is_zero) as zero_keys`);
  const { count, zero_keys } = await queryRow<{ count: number; zero_keys: string[] }>(tx, query);
  // A row whose sums are zero must be deleted, because it can hold the name of an erased contributor's device.
  if (zero_keys.length)
    await tx.execute(
      sql`delete from ${sql.identifier(rollupTable)} where key = any(${sql.param(zero_keys)}::text[])`,
    );
  return count;
}

/** Compacts everything in one transaction. It suits a collection that nobody is using, such as one just restored. */
export const compactRollups = (db: Db) =>
  lockedTransaction(db, 'rollups', async (tx) => {
    for (const rollup of allRollups) await compact(tx, rollup, 'all');
  });

/** Compacts in short transactions, so that requests are served in between. Returns how many rows it merged. */
export async function compactRollupsInBatches(db: Db) {
  let total = 0;
  for (const rollup of allRollups) {
    let count;
    do {
      count = await lockedTransaction(db, 'rollups', (tx) => compact(tx, rollup, BATCH_ROWS));
      total += count;
      if (count) await yieldToRequests();
    } while (count === BATCH_ROWS);
  }
  return total;
}
