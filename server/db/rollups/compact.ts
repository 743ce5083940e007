import { sql } from 'drizzle-orm';
import { letOthersIn } from '../batches.ts';
import { lockedTransaction, only, rows, type Db } from '../db.ts';
import { talliedSources, type Source } from './definitions.ts';

async function fold(tx: Db, { tallies, cuts, measures }: Source<string>, most: number | 'all') {
  const dimensions = new Set(Object.values(cuts).flatMap((grain) => Object.values(grain).flat()));
  const keys = ['cut', 'bucket', ...dimensions].join(', ');
  const sums = Object.keys(measures);
  const fresh =
    most === 'all'
      ? 'key is null'
      : `ctid = any(array(select ctid from ${tallies} where key is null limit ${most}))`;
  // Rows that are read together are written together, so a report touches few pages.
  const merge = sql.raw(`
    with fresh as (
      delete from ${tallies} where ${fresh} returning *),
    folded as (
      insert into ${tallies} as t (key, ${keys}, ${sums.join(', ')})
      select md5(row(${keys.replace('bucket', 'extract(epoch from bucket)')})::text), ${keys},
        ${sums.map((sum) => `sum(${sum})`).join(', ')}
      from fresh group by ${keys} order by cut, bucket
      on conflict (key) do update set ${sums.map((sum) => `${sum} = t.${sum} + excluded.${sum}`).join(', ')}
      returning key, ${sums.map((sum) => `${sum} = 0`).join(' and ')} as spent)
    select (select count(*)::int from fresh) as n, array(select key from folded where spent) as spent`);
  const { n, spent } = only(await rows<{ n: number; spent: string[] }>(tx, merge));
  // A row that counts nothing must go: its key can be the name of an erased contributor's device.
  if (spent.length)
    await tx.execute(
      sql`delete from ${sql.identifier(tallies)} where key = any(${sql.param(spent)}::text[])`,
    );
  return n;
}

/** Merges the appended changes into one row per key, and says how many there were. No sum changes. */
export const foldTallies = (db: Db) =>
  lockedTransaction(db, 'tallies', async (tx) => {
    let folded = 0;
    for (const source of talliedSources) folded += await fold(tx, source, 'all');
    return folded;
  });

const BATCH_ROWS = 500;

/** The same in short transactions, for a collection that is in use. */
export async function foldTalliesInBatches(db: Db) {
  let folded = 0;
  for (const source of talliedSources)
    for (let count = BATCH_ROWS; count === BATCH_ROWS; folded += count) {
      count = await lockedTransaction(db, 'tallies', (tx) => fold(tx, source, BATCH_ROWS));
      if (count) await letOthersIn();
    }
  return folded;
}
