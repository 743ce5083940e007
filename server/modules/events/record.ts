import { sql, type SQL } from 'drizzle-orm';
import type { Actor } from '../../context.ts';
import { queryPrepared, type Db } from '../../db/index.ts';
import type { events } from '../../db/schema/index.ts';

export type NewEvent = Pick<typeof events.$inferInsert, 'type' | 'submission_id' | 'user_id' | 'data'>;

/** Adds to the audit log. Call it in the transaction that makes the change, so that the two commit together. */
export async function recordEvent(tx: Db, at: Date, actor: Actor | null, happened: NewEvent | NewEvent[]) {
  const list = [happened].flat();
  if (!list.length) return;
  const query = sql`insert into events (at, actor_id, type, submission_id, user_id, data)
  select ${at.toISOString()}, ${actor?.id ?? null}, e.*
  from json_to_recordset(${JSON.stringify(list)}::text::json) e (type text, submission_id uuid, user_id uuid, data jsonb)`;
  await queryPrepared(tx, query);
}

/** Builds a step for a larger statement, which records one event for each `id` in `submissions`. */
export const recordEventsSql = (
  at: Date,
  actor: Actor,
  type: NewEvent['type'],
  submissions: SQL,
  data: SQL,
) => sql`
  insert into events (at, actor_id, type, submission_id, data)
  select ${at.toISOString()}, ${actor.id}, ${type}, id, ${data} from ${submissions}`;
