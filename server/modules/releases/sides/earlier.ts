import { sql, type SQL } from 'drizzle-orm';
import type { Side } from '#contract/releases';
import { queryRows, uuidArraySql, type Db } from '../../../db/index.ts';
import { contributorSides, duplicates } from '../../../db/schema/index.ts';
import { flagBits } from '../../submissions/index.ts';
import { idRanges } from '../idRanges.ts';
import type { Known, Link } from './place.ts';

const LINKS_AT_ONCE = 2000;

/** The side that a recording is on for good, or null. Every release with a split that holds it has the same one. */
export const sideSql = (submissionId: SQL) => sql`(
  select side from release_members placed
  where placed.submission_id = ${submissionId} and side is not null
    and release_id = any(array(select id from releases where state = 'ready' and choices -> 'split' is not null))
  limit 1)`;

const withSidesSql = (pairs: SQL) =>
  sql`select a, b, ${sideSql(sql`a`)} as a_side, ${sideSql(sql`b`)} as b_side from (${pairs}) pairs (a, b)`;

/** Loads what earlier releases have settled, and every pair of duplicates in the collection. */
export async function loadKnown(db: Db): Promise<Known> {
  const links: Link[][] = [];
  for await (const within of idRanges(await db.$count(duplicates), LINKS_AT_ONCE)) {
    const linked = sql`select submission_id, match_id from duplicates where ${within(sql`submission_id`)}`;
    links.push(await queryRows<Link>(db, withSidesSql(linked)));
  }
  // A withdrawn recording has lost its links, but the same file sent again is still known by its hash.
  const sentAgain = sql`select s.id, released.submission_id from submissions withdrawn
    join released_files released on released.submission_id = withdrawn.id
    join files on files.sha256 = released.sha256 and kind = 'original'
    join submissions s on s.id = files.submission_id and s.flags & ${flagBits(['silent'])} = 0
    where withdrawn.withdrawn_at is not null`;
  links.push(await queryRows<Link>(db, withSidesSql(sentAgain)));

  const placed = await db.select().from(contributorSides);
  return {
    links: links.flat(),
    contributorSides: new Map(placed.map((row) => [row.contributor_id, row.side])),
  };
}

export async function saveContributorSides(tx: Db, placed: Map<string, Side>) {
  await tx.execute(sql`insert into contributor_sides (contributor_id, side)
    select * from unnest(${uuidArraySql([...placed.keys()])}, ${sql.param([...placed.values()])}::text[])
    on conflict do nothing`);
}
