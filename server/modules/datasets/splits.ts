import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { DatasetChoice } from '#contract/api';
import type { Side } from '#contract/releases';
import { queryRows, type Db } from '../../db/index.ts';
import { DisjointSets } from './disjointSets.ts';

export { sides as splitNames } from '#contract/releases';
export type Split = Side;

/**
 * Contributors who share a duplicate must be in the same split, so they are joined into groups. A
 * recording with no contributor stands for itself. Returns a function that gives the lowest id in a member's group.
 * The whole collection is looked at, so that a group is the same under every filter.
 */
async function groupsOf(db: Db) {
  const query = sql`select distinct coalesce(s.contributor_id, s.id) as a, coalesce(m.contributor_id, m.id) as b
    from duplicates join submissions s on s.id = submission_id join submissions m on m.id = match_id`;
  const links = await queryRows<{ a: string; b: string }>(db, query);
  const groups = new DisjointSets();
  for (const { a, b } of links) groups.join(a, b);
  return (member: string) => groups.rootOf(member);
}

/** A clip's split comes from a hash of its group's id, so it stays the same as the collection grows. */
export async function splitAssigner(db: Db, { split, seed }: Pick<DatasetChoice, 'split' | 'seed'>) {
  if (!split) return (): Split => 'train';
  const groupOf = await groupsOf(db);
  const [train, validation] = split;
  return ({ id, contributor_id }: { id: string; contributor_id: string | null }): Split => {
    const hash = createHash('sha256')
      .update(`${seed}/${groupOf(contributor_id ?? id)}`)
      .digest();
    const draw = (100 * hash.readUInt32BE()) / 2 ** 32;
    return draw < train ? 'train' : draw < train + validation ? 'validation' : 'test';
  };
}
