import { sql, type SQL } from 'drizzle-orm';
import { queryRow, type Db } from '../../db/index.ts';
import { countRows, submissionRollup, type RollupFilter } from '../../db/rollups/index.ts';
import { hasMetadataSql, searchSql } from './search.ts';
import { narrowingParts, type Selection } from './selection.ts';

const countWhere = (
  db: Db,
  { where, dateRange }: RollupFilter,
  withdrawn_at: false | ((column: SQL) => SQL),
) => countRows(db, submissionRollup, { where: { ...where, withdrawn_at }, dateRange });

const countWithdrawn = (db: Db, filter: RollupFilter) =>
  countWhere(db, filter, (column) => sql`${column} is not null`);

/** No rollup knows what is withdrawn. Those rows are few, so they are counted from the table and subtracted. */
export const countNotWithdrawn = async (db: Db, filter: RollupFilter) =>
  (await countWhere(db, filter, false)) - (await countWithdrawn(db, filter));

/** Where a search is the whole filter, its ids are counted as they are. Joining them would take three times as long. */
async function countSearchAlone(db: Db, selection: Selection) {
  const { q, metadata = [] } = selection.filter;
  const [part, ...others] = narrowingParts(selection.filter);
  if (others.length || (part !== 'q' && part !== 'metadata')) return undefined;
  const ids = q ? await searchSql(db, selection, q) : hasMetadataSql(metadata);
  return (await queryRow<{ n: number }>(db, sql`select count(*)::int as n from (${ids}) found`)).n;
}

/** Counts an admin's list in the quickest way. `filter` holds the conditions that were made of `selection`. */
export async function countSelection(db: Db, selection: Selection, filter: RollupFilter) {
  const { status, ...rest } = selection.filter;
  if (status !== 'not_withdrawn')
    return (await countSearchAlone(db, selection)) ?? countRows(db, submissionRollup, filter);
  const all =
    (await countSearchAlone(db, { ...selection, filter: rest })) ?? (await countWhere(db, filter, false));
  return all - (await countWithdrawn(db, filter));
}
