import { and, eq, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#contract/api';
import {
  inIds,
  personJsonSql,
  queryRows,
  readPage,
  singleRow,
  type Db,
  type PageParams,
} from '../../db/index.ts';
import { releaseMembers, releases, users } from '../../db/schema/index.ts';
import { getReadyRelease, getRelease, isReady } from './store.ts';

async function loadReleases(db: Db, ids: string[]): Promise<api.Release[]> {
  const rows = await db
    .select({ release: releases, created_by: personJsonSql(users) })
    .from(releases)
    .leftJoin(users, eq(users.id, releases.created_by))
    .where(inIds(releases.id, ids));
  return rows.map(({ release, created_by }) => ({ ...release, created_by }));
}

export const readRelease = async (db: Db, idOrName: string) =>
  singleRow(await loadReleases(db, [(await getRelease(db, idOrName)).id]));

type Holding = { submission_id?: string; contributor_id?: string; delivery_id?: string };

function holdsSql({ submission_id, contributor_id, delivery_id }: Holding) {
  const holds = (member: SQL) =>
    sql`exists (select from release_members where release_id = releases.id and side is not null and ${member})`;
  const ofContributor = (id: string) =>
    or(
      holds(sql`submission_id = any(array(select id from submissions where contributor_id = ${id}))`),
      // A recording can have gone to someone else since the release, which still credits this contributor.
      holds(sql`contributor_id = ${id} and frozen -> 'credit' is not null`),
    );
  return and(
    submission_id || contributor_id || delivery_id ? isReady : undefined,
    submission_id ? holds(sql`submission_id = ${submission_id}`) : undefined,
    contributor_id ? ofContributor(contributor_id) : undefined,
    delivery_id
      ? holds(sql`submission_id = any(array(select id from submissions where delivery_id = ${delivery_id}))`)
      : undefined,
  );
}

/** Names the releases that hold a recording, or any of a contributor's or a delivery's, oldest first. */
export const releasesHolding = (db: Db, holding: Holding) =>
  db
    .select({ id: releases.id, name: releases.name })
    .from(releases)
    .where(holdsSql(holding))
    .orderBy(releases.number);

export function listReleases(db: Db, query: z.infer<typeof api.listReleases.query>) {
  const where = and(sql`true`, query.state && eq(releases.state, query.state), holdsSql(query));
  return readPage(db, query, {
    from: sql`releases where ${where}`,
    order: [releases.number],
    count: (tx) => tx.$count(releases, where),
    load: loadReleases,
  });
}

export async function listLeftOut(db: Db, idOrName: string, { skip, limit }: PageParams) {
  const { id, summary } = await getReadyRelease(db, idOrName);
  const where = and(eq(releaseMembers.release_id, id), isNotNull(releaseMembers.left_out));
  const query = sql`select submission_id as id, label, left_out as reason from release_members
    where ${where} order by submission_id offset ${skip} limit ${limit}`;
  return { data: await queryRows<api.LeftOut>(db, query), total_count: summary.left_out };
}
