import { sql } from 'drizzle-orm';
import { yieldToRequests } from '../batches.ts';
import { lockedTransaction, queryRows, singleRow, type Db } from '../db.ts';
import { allRollups, type Rollup } from './definitions.ts';

async function compact(tx: Db, { rollupTable, groupings, measures }: Rollup<string>, most: number | 'all') {
  const dimensions = new Set(Object.values(groupings).flatMap((grain) => Object.values(grain).flat()));
  const keys = ['cut', 'bucket', ...dimensions].join(', ');
  const sums = Object.keys(measures);
  const fresh =
    most === 'all'
      ? 'key is null'
      : `ctid = any(array(select ctid from ${rollupTable} where key is null limit ${most}))`;
  // Rows that are read together are written together, so a report touches few pages.
  const merge = sql.raw(`
    with fresh as (
      delete from ${rollupTable} where ${fresh} returning *),
    folded as (
      insert into ${rollupTable} as t (key, ${keys}, ${sums.join(', ')})
      select md5(row(${keys.replace('bucket', 'extract(epoch from bucket)')})::text), ${keys},
        ${sums.map((sum) => `sum(${sum})`).join(', ')}
      from fresh group by ${keys} order by cut, bucket
      on conflict (key) do update set ${sums.map((sum) => `${sum} = t.${sum} + excluded.${sum}`).join(', ')}
      returning key, ${sums.map((sum) => `${sum} = 0`).join(' and ')} as spent)
    select (select count(*)::int from fresh) as n, array(select key from folded where spent) as spent`);
  const { n, spent } = singleRow(await queryRows<{ n: number; spent: string[] }>(tx, merge));
  // A row that counts nothing must go: its key can be the name of an erased contributor's device.
  if (spent.length)
    await tx.execute(
      sql`delete from ${sql.identifier(rollupTable)} where key = any(${sql.param(spent)}::text[])`,
    );
  return n;
}

/** Merges the appended changes into one row per key, and says how many there were. No sum changes. */
export const compactRollups = (db: Db) =>
  lockedTransaction(db, 'rollups', async (tx) => {
    let folded = 0;
    for (const source of allRollups) folded += await compact(tx, source, 'all');
    return folded;
  });

const BATCH_ROWS = 500;

/** The same in short transactions, for a collection that is in use. */
export async function compactRollupsInBatches(db: Db) {
  let folded = 0;
  for (const source of allRollups)
    for (let count = BATCH_ROWS; count === BATCH_ROWS; folded += count) {
      count = await lockedTransaction(db, 'rollups', (tx) => compact(tx, source, BATCH_ROWS));
      if (count) await yieldToRequests();
    }
  return folded;
}
