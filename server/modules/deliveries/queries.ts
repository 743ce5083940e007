import { and, eq, sql } from 'drizzle-orm';
import { sumBy } from 'es-toolkit';
import type { z } from 'zod';
import type * as api from '#contract/api';
import { flags } from '#contract/constants';
import { partCount, rowProblems, type DeliveryState } from '#contract/deliveries';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import { containsSql, foldSql, inIds, personJsonSql, queryRows, readPage, type Db } from '../../db/index.ts';
import { companies, deliveries, users, type DeliveryRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { allCategories } from '../categories/index.ts';
import { flagsOf } from '../submissions/index.ts';
import { takesParts } from './parts.ts';
import { isUnattended } from './run.ts';

/** Whether the standing approval of the submission `s` has earned its recordist a credit. Then the company is not paid for it too. */
export const isCreditedSql = sql`exists (select from reviews r join ledger l on l.review_id = r.id and l.kind = 'credit'
  where r.submission_id = s.id and r.revoked_at is null)`;

export const decisionSql = sql`case when s.withdrawn_at is not null then 'withdrawn'
  when s.decided_at is null then 'undecided' else s.status end`;

/** How many recordings share a delivery, a category, a decision and their flags. */
interface Tally {
  delivery_id: string;
  category_id: string;
  decision: keyof api.DeliveryDecisions;
  flags: number;
  n: number;
}

const tallyRecordings = (db: Db, ids: string[]) =>
  queryRows<Tally>(
    db,
    sql`select delivery_id, category_id, ${decisionSql} as decision, flags, count(*)::int as n
      from submissions s where ${inIds(sql`delivery_id`, ids)} group by 1, 2, 3, 4`,
  );

const total = (tallies: Tally[], decision?: Tally['decision']) =>
  sumBy(tallies, (tally) => (tally.decision === (decision ?? tally.decision) ? tally.n : 0));

const decisionsOf = (tallies: Tally[]): api.DeliveryDecisions => ({
  approved: total(tallies, 'approved'),
  rejected: total(tallies, 'rejected'),
  undecided: total(tallies, 'undecided'),
  withdrawn: total(tallies, 'withdrawn'),
});

/** Counts each delivery's items by outcome, its parts, and its approvals that were paid through the ledger. */
async function countOthers(db: Db, ids: string[]) {
  const ours = inIds(sql`delivery_id`, ids);
  const counts = await queryRows<{ delivery_id: string; what: string; n: number }>(
    db,
    sql`select delivery_id, outcome as what, count(*)::int as n from delivery_items where ${ours} group by 1, 2
      union all select delivery_id, 'parts', count(*)::int from delivery_parts where ${ours} and number >= 0 group by 1
      union all select delivery_id, 'credited', count(*)::int from submissions s
        where ${ours} and status = 'approved' and withdrawn_at is null and ${isCreditedSql} group by 1`,
  );
  return (id: string, what: string) =>
    counts.find((row) => row.delivery_id === id && row.what === what)?.n ?? 0;
}

function stateOf(ctx: Context, delivery: DeliveryRow, lacksParts: boolean): DeliveryState {
  if (delivery.stage !== 'importing') return delivery.stage;
  if (delivery.source === 'command') return isUnattended(ctx, delivery) ? 'stopped' : 'importing';
  return lacksParts ? 'uploading' : 'importing';
}

async function loadDeliveries(ctx: Context, db: Db, ids: string[]) {
  const found = await db
    .select({
      delivery: deliveries,
      company: { id: companies.id, name: companies.name },
      created_by: personJsonSql(users),
    })
    .from(deliveries)
    .innerJoin(companies, eq(companies.id, deliveries.company_id))
    .leftJoin(users, eq(users.id, deliveries.created_by))
    .where(inIds(deliveries.id, ids));
  const allTallies = await tallyRecordings(db, ids);
  const count = await countOthers(db, ids);
  const major = (minor: number) => toMajor(minor, ctx.config.currency);

  return found.map(({ delivery, ...names }) => {
    const { id, rate_minor, size, withdrawn_at } = delivery;
    const tallies = allTallies.filter(({ delivery_id }) => delivery_id === id);
    const recordings = decisionsOf(tallies);
    const payable = withdrawn_at ? 0 : Math.max(recordings.approved - count(id, 'credited'), 0);
    const parts = {
      received: takesParts(delivery) ? count(id, 'parts') : partCount(size),
      total: partCount(size),
    };
    const outcomes = ['waiting', 'imported', ...rowProblems].map((outcome) => [outcome, count(id, outcome)]);
    return {
      ...delivery,
      ...names,
      ...{ tallies, recordings, payable, parts },
      state: stateOf(ctx, delivery, parts.received < parts.total),
      rows: Object.fromEntries(outcomes) as api.Delivery['rows'],
      rate: rate_minor === null ? null : major(rate_minor),
      amount_due: rate_minor === null ? null : major(rate_minor * payable),
    };
  });
}

export function listDeliveries(ctx: Context, query: z.infer<typeof api.listDeliveries.query>) {
  const { company_id, ids, q } = query;
  const names = sql`deliveries.name || ' ' || (select name from companies where id = company_id)`;
  const where = and(
    sql`true`,
    company_id ? eq(deliveries.company_id, company_id) : undefined,
    ids && inIds(deliveries.id, ids),
    q ? containsSql(foldSql(names), q) : undefined,
  );
  return readPage(ctx.db, query, {
    from: sql`deliveries where ${where}`,
    order: [deliveries.created_at, deliveries.id],
    count: (tx) => tx.$count(deliveries, where),
    load: (tx, page: string[]) => loadDeliveries(ctx, tx, page),
  });
}

const countReasons = (db: Db, id: string) =>
  queryRows<api.Delivery['reasons'][number]>(
    db,
    sql`select reason, count(*)::int as count from submissions s join reviews on submission_id = s.id and revoked_at is null
      where delivery_id = ${id} and status = 'rejected' and withdrawn_at is null group by 1 order by 2 desc, 1`,
  );

function countFlags(tallies: Tally[]) {
  return flags.flatMap((flag) => {
    const flagged = tallies.filter(
      (tally) => tally.decision !== 'withdrawn' && flagsOf(tally.flags).includes(flag),
    );
    return flagged.length ? { flag, count: total(flagged), approved: total(flagged, 'approved') } : [];
  });
}

export async function readDelivery(ctx: Context, id: string): Promise<api.Delivery> {
  const { db } = ctx;
  const delivery = orNotFound((await loadDeliveries(ctx, db, [id]))[0], 'Delivery');
  const { tallies } = delivery;
  // Someone is watching an import whose server was killed, so it need not wait for the next minute's job.
  if (delivery.state === 'importing' && delivery.run_id && isUnattended(ctx, delivery))
    ctx.wake('deliveries');
  const categories = (await allCategories(db)).flatMap((category) => {
    const own = tallies.filter(({ category_id }) => category_id === category.id);
    return own.length ? { category, ...decisionsOf(own) } : [];
  });
  return { ...delivery, categories, reasons: await countReasons(db, id), flags: countFlags(tallies) };
}
