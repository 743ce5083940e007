import { eq, gt, inArray, max, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#contract/api';
import type { DateRange } from '#contract/dates';
import type { Context } from '../../context.ts';
import { readPage, singleRow, type Db } from '../../db/index.ts';
import { equalTo, eventRollup, listByTime } from '../../db/rollups/index.ts';
import { events } from '../../db/schema/index.ts';
import { factsOf } from './facts.ts';
import { loadRelated } from './related.ts';

async function loadEvents({ config }: Context, db: Db, where: SQL): Promise<api.Event[]> {
  const page = await db.select().from(events).where(where).orderBy(events.id);
  const related = await loadRelated(db, page);
  return page.map((event) => {
    const facts = factsOf(event, related, config.currency);
    return {
      ...event,
      actor: related.person(event.actor_id) ?? null,
      user: related.person(event.user_id) ?? null,
      note: (event.type === 'reopened' && facts.notes) || null,
      facts,
    };
  });
}

export const historyOf = (ctx: Context, submissionId: string) =>
  loadEvents(ctx, ctx.db, eq(events.submission_id, submissionId));

export async function lastEventId(db: Db) {
  return singleRow(await db.select({ id: max(events.id) }).from(events)).id ?? 0;
}

export const eventsAfter = (db: Db, id: number) =>
  db
    .select({ type: events.type, actor_id: events.actor_id, submission_id: events.submission_id })
    .from(events)
    .where(gt(events.id, id));

/**
 * Selects the events of a person's account, their payouts and the recordings that are theirs now, and those of a recording
 * up to the edit that took it from them. What they did as a reviewer is not among them.
 */
const aboutContributorSql = (id: string) => sql`
  select id from events where user_id = ${id} and submission_id is null
  union all select earlier.id from events edit join events earlier on earlier.submission_id = edit.submission_id
    where edit.user_id = ${id} and edit.type = 'edited' and earlier.id <= edit.id
  union all select events.id from submissions join events on submission_id = submissions.id where contributor_id = ${id}`;

/** A payout's events all concern its contributor, so they are found through that index. */
const aboutPayoutSql = (id: string) =>
  sql`user_id = (select contributor_id from payouts where id = ${id}) and data ->> 'payout_id' = ${id}`;

export function listEvents(ctx: Context, query: z.output<typeof api.listEvents.query>, dateRange: DateRange) {
  const { contributor_id, payout_id } = query;
  const where = {
    type: equalTo(query.type),
    actor_id: equalTo(query.actor_id),
    user_id: equalTo(query.user_id),
    submission_id: equalTo(query.submission_id),
    id: !!contributor_id && ((column: SQL) => sql`${column} in (${aboutContributorSql(contributor_id)})`),
    data: !!payout_id && (() => aboutPayoutSql(payout_id)),
  };
  return readPage(ctx.db, query, {
    ...listByTime(eventRollup, { where, dateRange }),
    load: (tx, ids: number[]) => loadEvents(ctx, tx, inArray(events.id, ids)),
  });
}
