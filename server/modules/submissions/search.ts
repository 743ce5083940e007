import { and, between, or, sql, type SQL } from 'drizzle-orm';
import { can } from '#contract/roles';
import { containsSql, idsOf, inIds, nameMatchesSql, type Db } from '../../db/index.ts';
import { submissionSearch, users } from '../../db/schema/index.ts';
import { searchChecksSql } from './checkIds.ts';
import type { Selection } from './selection.ts';

// These select the ids of the submissions that `q` and `metadata` find.

const { submission_id, file_name, metadata, pairs } = submissionSearch;

const fromSearchSql = (where: SQL | undefined) =>
  sql`select ${submission_id} from ${submissionSearch} where ${where}`;

export function hasMetadataSql(wanted: string[]) {
  const hashes = wanted.map((pair) => sql`pair_hash(${pair})`);
  return fromSearchSql(sql`${pairs} @> array[${sql.join(hashes, sql`, `)}]`);
}

function hasIdPrefixSql(text: string) {
  const digits = text.replaceAll('-', '');
  if (!/^[\da-f]{1,32}$/i.test(digits)) return undefined;
  return between(sql`id`, digits.padEnd(32, '0'), digits.padEnd(32, 'f'));
}

/**
 * Each way of matching is its own query, so that each can use its index. One that cannot match is left out, because
 * PostgreSQL can stop a lone query when the page is full, but runs a union to its end.
 */
export async function searchSql(db: Db, { viewer, among }: Selection, text: string) {
  const admin = can(viewer.role, 'manage');
  const byId = hasIdPrefixSql(text);
  const inText = or(containsSql(file_name, text), admin ? containsSql(metadata, text) : undefined);
  const byText = fromSearchSql(and(inText, among && inIds(submission_id, among)));
  const people = admin
    ? await db.select({ id: users.id }).from(users).where(nameMatchesSql(users, text))
    : [];
  const byContributor = people.length ? inIds(sql`contributor_id`, idsOf(people)) : undefined;

  const ways = [byText];
  for (const where of [byId, byContributor])
    if (where) ways.push(sql`select id from submissions where ${and(where, among && inIds(sql`id`, among))}`);
  if (!admin) ways.push(searchChecksSql(viewer.id, byId ?? sql`false`, byText));
  return sql.join(ways, sql` union `);
}
