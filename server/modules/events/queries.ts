import { and, eq, gt, inArray, max, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import type * as api from '#contract/api';
import type { DateRange } from '#contract/dates';
import { personJsonSql, readPage, singleRow, type Db } from '../../db/index.ts';
import { equalTo, eventRollup, listByTime } from '../../db/rollups/index.ts';
import { events, reviews, users } from '../../db/schema/index.ts';

const actors = alias(users, 'actors');

// The reason for a reopening is free text, so it lives on the review, where a withdrawal can remove it.
const reopenedReview = and(
  eq(events.type, 'reopened'),
  sql`${reviews.id} = (${events.data} ->> 'review_id')::uuid`,
);

function loadEvents(db: Db, where: SQL): Promise<api.Event[]> {
  const { id, at, type, submission_id, data } = events;
  return db
    .select({
      id,
      at,
      type,
      submission_id,
      data,
      actor: personJsonSql(actors),
      user: personJsonSql(users),
      note: reviews.revoked_note,
    })
    .from(events)
    .leftJoin(actors, eq(actors.id, events.actor_id))
    .leftJoin(users, eq(users.id, events.user_id))
    .leftJoin(reviews, reopenedReview)
    .where(where)
    .orderBy(id);
}

export const historyOf = (db: Db, submissionId: string) =>
  loadEvents(db, eq(events.submission_id, submissionId));

export async function lastEventId(db: Db) {
  return singleRow(await db.select({ id: max(events.id) }).from(events)).id ?? 0;
}

export const eventsAfter = (db: Db, id: number) =>
  db
    .select({ type: events.type, actor_id: events.actor_id, submission_id: events.submission_id })
    .from(events)
    .where(gt(events.id, id));

export function listEvents(db: Db, query: z.output<typeof api.listEvents.query>, dateRange: DateRange) {
  const where = {
    type: equalTo(query.type),
    actor_id: equalTo(query.actor_id),
    user_id: equalTo(query.user_id),
    submission_id: equalTo(query.submission_id),
  };
  return readPage(db, query, {
    ...listByTime(eventRollup, { where, dateRange }),
    load: (tx, ids: number[]) => loadEvents(tx, inArray(events.id, ids)),
  });
}
