import { sql, type SQL } from 'drizzle-orm';
import type { EventFacts } from '#contract/api';
import { displayNameSql, inIds, isoTimeSql, queryRows, type Db } from '../../db/index.ts';
import { users, type events, type ReviewRow } from '../../db/schema/index.ts';

export type EventRow = typeof events.$inferSelect;

export type RelatedReview = Pick<
  ReviewRow,
  | 'id'
  | 'submission_id'
  | 'reviewer_id'
  | 'category_id'
  | 'decision'
  | 'reason'
  | 'notes'
  | 'method'
  | 'reviewed_at'
  | 'revoked_note'
  | 'corrects'
> & {
  earned_minor: number | null;
  /** It stands, but its contributor has withdrawn the recording, which reversed its credit. */
  given_back: boolean;
};

interface Payout {
  amount_minor: number;
  error_message: string | null;
  /** The id of its latest event, which is the one that `error_message` explains. */
  last_event: number;
}

/** A deleted category or company has left its name in the event of its deletion. */
const namesSql = (table: string, noun: string) =>
  sql.raw(`select id, name from ${table}
  union all select (data ->> '${noun}_id')::uuid, data ->> 'name' from events where type = '${noun}_deleted' and data ->> 'name' is not null`);

const recordingsSql = sql`select id, contributor_id, original_name from submissions join submission_details on submission_id = id`;

const payoutsSql = sql`select id, amount_minor::float8, error_message, case when error_message is not null then (
    select max(events.id)::float8 from events where user_id = contributor_id and data ->> 'payout_id' = payouts.id::text) end as last_event
  from payouts`;

const targetsSql = sql`select id, target_type, metric, coalesce(case target_type
    when 'user' then (select ${displayNameSql(users)} from users where id = subject::uuid)
    when 'category' then (select name from categories where id = subject::uuid) end, subject) as name
  from performance_targets`;

function loadReviews(db: Db, submissionIds: string[]) {
  // The `or` is always true, but lets PostgreSQL use both partial indexes on `submission_id`.
  const query = sql`select id, submission_id, reviewer_id, category_id, decision, reason, notes, method, revoked_note, corrects,
      ${sql.raw(isoTimeSql('reviewed_at'))},
      (select amount_minor::float8 from ledger where review_id = reviews.id and kind = 'credit') as earned_minor,
      revoked_at is null and exists (select from ledger where review_id = reviews.id and kind = 'reversal') as given_back
    from reviews where ${inIds(sql`submission_id`, submissionIds)} and (revoked_at is null or revoked_at is not null)`;
  return submissionIds.length ? queryRows<RelatedReview>(db, query) : [];
}

/** The edits that gave these recordings to another contributor, oldest first. */
function loadHandovers(db: Db, submissionIds: string[]) {
  const query = sql`select id::float8, submission_id, data ->> 'from_contributor_id' as from_id from events
    where ${inIds(sql`submission_id`, submissionIds)} and type = 'edited' and data::jsonb ? 'from_contributor_id' order by events.id`;
  return submissionIds.length
    ? queryRows<{ id: number; submission_id: string; from_id: string | null }>(db, query)
    : [];
}

/** Loads the rows that these events refer to, with one query for each table that any of them needs. */
export async function loadRelated(db: Db, page: EventRow[]) {
  const idsUnder = (...keys: string[]) => page.flatMap(({ data }) => keys.map((key) => data?.[key]));
  async function byId<Row>(rows: SQL, wanted: unknown[]) {
    const ids = [...new Set(wanted.filter((id) => typeof id === 'string'))];
    const query = sql`select * from (${rows}) related where ${inIds(sql`id`, ids)}`;
    const found = ids.length ? await queryRows<Row & { id: string }>(db, query) : [];
    const map = new Map<unknown, Row & { id: string }>(found.map((row) => [row.id, row]));
    return (id: unknown) => map.get(id);
  }
  type Name = { name: string };

  const submissionIds = page.flatMap(({ submission_id }) => submission_id ?? []);
  const recording = await byId<{ contributor_id: string | null; original_name: string }>(
    recordingsSql,
    submissionIds,
  );
  const reviews = await loadReviews(db, submissionIds);
  const handovers = await loadHandovers(db, submissionIds);
  /** Whose the event's recording was when it happened. */
  function contributorAt({ id, submission_id }: EventRow) {
    const next = handovers.find((handover) => handover.submission_id === submission_id && handover.id > id);
    return next ? next.from_id : recording(submission_id)?.contributor_id;
  }
  return {
    contributorAt,
    recording,
    reviews,
    person: await byId<Name>(sql`select id, ${displayNameSql(users)} as name from users`, [
      ...page.flatMap((event) => [event.actor_id, event.user_id, contributorAt(event)]),
      ...idsUnder('contributor_id', 'from_contributor_id'),
    ]),
    category: await byId<Name>(namesSql('categories', 'category'), [
      ...idsUnder('category_id', 'from_category_id', 'parent_id', 'from_parent_id'),
      ...reviews.map((review) => review.category_id),
    ]),
    company: await byId<Name>(namesSql('companies', 'company'), idsUnder('company_id', 'from_company_id')),
    payout: await byId<Payout>(payoutsSql, idsUnder('payout_id')),
    cause: await byId<{ message: string }>(sql`select id, message from payout_causes`, idsUnder('cause_id')),
    token: await byId<NonNullable<EventFacts['token']>>(
      sql`select id, name, scope from credentials where kind = 'api'`,
      idsUnder('token_id'),
    ),
    target: await byId<NonNullable<EventFacts['performance_target']>>(targetsSql, idsUnder('target_id')),
  };
}
export type Related = Awaited<ReturnType<typeof loadRelated>>;
