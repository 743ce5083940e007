import { and, eq, gt, not, sql } from 'drizzle-orm';
import { countBy, sum } from 'es-toolkit';
import type { LotRest } from '#contract/api';
import { toMajor } from '#contract/money';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, mapBatches, queryRows, yieldToRequests, type Db } from '../../db/index.ts';
import { lotMembers } from '../../db/schema/index.ts';
import { isInvoicedSql } from '../ledger/index.ts';
import { getLot } from '../lots/index.ts';
import { contributorOnHoldSql } from './preview.ts';

// The rest of a lot is all of it but the sample.

const IDS_AT_ONCE = 5000;

/** Works through the rest of a lot in batches, so that a large one holds up nobody. */
export async function mapRest<Result>(db: Db, spotCheckId: string, work: (ids: string[]) => Promise<Result>) {
  const { submission_id, spot_check_id, in_sample } = lotMembers;
  const ids: string[] = [];
  while (true) {
    const last = ids.at(-1);
    const page = await db
      .select({ id: submission_id })
      .from(lotMembers)
      .where(and(eq(spot_check_id, spotCheckId), not(in_sample), last ? gt(submission_id, last) : undefined))
      .orderBy(submission_id)
      .limit(IDS_AT_ONCE);
    ids.push(...idsOf(page));
    if (page.length < IDS_AT_ONCE) return mapBatches(ids, work);
    await yieldToRequests();
  }
}

interface Assessed {
  id: string;
  /** Why accepting leaves it as it is, or null where accepting approves it. */
  obstacle: string | null;
  /** In minor units: what approving it would credit, and what its approval by sample has, if one stands. */
  rate: number;
  earned: number | null;
}

/** The sample speaks for the lot as it was frozen, so a recording that has been moved since is left to a reviewer. */
export const assessRest = (db: Db, adminId: string, ids: string[]) =>
  queryRows<Assessed>(
    db,
    sql`select s.id,
        case when withdrawn_at is not null then 'It has been withdrawn.'
          when decided_at is not null then 'It has already been decided.'
          when exists (select from reviews where submission_id = s.id and revoked_at is not null and method = 'sample')
            then 'Its approval has been reopened.'
          when s.category_id <> (select category_id from lot_members where submission_id = s.id)
            then 'It has been moved since the lot was frozen.'
          when contributor_id = ${adminId} then 'You cannot review your own recording.'
          when ${contributorOnHoldSql} then 'Its contributor is on hold.' end as obstacle,
        case when contributor_id is null or ${isInvoicedSql('s')} then 0
          else (select rate_minor from categories where id = s.category_id) end::float8 as rate,
        (select coalesce((select amount_minor from ledger where review_id = r.id and kind = 'credit'), 0)
          from reviews r where r.submission_id = s.id and revoked_at is null and method = 'sample'
            and withdrawn_at is null)::float8 as earned
      from submissions s where ${inIds(sql`s.id`, ids)}`,
  );

export async function readRest({ db, config }: Context, admin: Actor, id: string): Promise<LotRest> {
  const { accepted_by } = await getLot(db, id);
  const rest = (await mapRest(db, id, (ids) => assessRest(db, accepted_by ?? admin.id, ids))).flat();
  const total = (amounts: number[]) => ({
    count: amounts.length,
    earnings: toMajor(sum(amounts), config.currency),
  });
  const obstacles = rest.flatMap(({ obstacle, earned }) => (earned === null && obstacle) || []);
  return {
    to_approve: total(rest.flatMap(({ obstacle, rate }) => (obstacle ? [] : rate))),
    left_out: Object.entries(countBy(obstacles, String)).map(([reason, count]) => ({ reason, count })),
    approved: total(rest.flatMap(({ earned }) => earned ?? [])),
  };
}
