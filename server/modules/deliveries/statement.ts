import { sql } from 'drizzle-orm';
import { chunk } from 'es-toolkit';
import { BYTE_ORDER_MARK, csvLine } from '#contract/csv';
import { toMajor } from '#contract/money';
import type { Actor, Context } from '../../context.ts';
import { findById, queryRows, yieldToRequests } from '../../db/index.ts';
import { companies, type DeliveryItemRow, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { flagsOf } from '../submissions/index.ts';
import { messageSql } from './problems.ts';
import { decisionSql, isCreditedSql } from './queries.ts';
import { getDelivery, recordDeliveryEvent } from './store.ts';

const LINES_AT_ONCE = 1000;

// The statement goes to the company, so it has no reviewer's name or notes, and no score.
// prettier-ignore
const HEADER = [
  'file', 'line', 'external_id', 'category', 'seconds', 'decision', 'reason', 'flags', 'amount_due', 'currency', 'note',
];

interface Line extends Pick<DeliveryItemRow, 'file' | 'line' | 'outcome'> {
  message: string;
  // These are null unless the item became a recording.
  external_id: string | null;
  category: string | null;
  seconds: number | null;
  decision: 'approved' | 'rejected' | 'undecided' | 'withdrawn' | null;
  reason: string | null;
  flags: number | null;
  credited: boolean;
}

const linesSql = (id: string, positions: number[]) => sql`
  select file, line, outcome, ${messageSql} as message, s.flags, round(s.duration_s::numeric, 2)::float8 as seconds,
    case when s.id is not null then ${decisionSql} end as decision, ${isCreditedSql} as credited,
    (select external_id from submission_details where submission_id = s.id),
    (select name from categories where id = s.category_id) as category,
    (select reason from reviews where submission_id = s.id and revoked_at is null)
  from delivery_items i left join submissions s on s.id = i.submission_id and outcome = 'imported'
  where i.delivery_id = ${id} and position = any(${sql.param(positions)}::int[]) order by line, position`;

function decisionOf({ outcome, decision }: Line) {
  if (outcome === 'waiting' || decision === 'undecided') return 'pending';
  return decision ?? (outcome === 'repeat' ? 'repeat' : 'not imported');
}

async function* statementLines(ctx: Context, { id, rate_minor, withdrawn_at }: DeliveryRow) {
  const { currency } = ctx.config;
  const money = (count: number) =>
    rate_minor === null ? [null, null] : [toMajor(count * rate_minor, currency), currency];
  const counts = { payable: 0, pending: 0 };
  const order = sql`select position from delivery_items where delivery_id = ${id} order by line, position`;
  const positions = (await queryRows<{ position: number }>(ctx.db, order)).map(({ position }) => position);

  yield BYTE_ORDER_MARK + csvLine(HEADER);
  for (const some of chunk(positions, LINES_AT_ONCE)) {
    await yieldToRequests();
    const lines = (await queryRows<Line>(ctx.db, linesSql(id, some))).map((row) => {
      const { file, line, external_id, category, seconds, credited } = row;
      const decision = decisionOf(row);
      const payable = Number(decision === 'approved' && !credited && !withdrawn_at);
      counts.payable += payable;
      counts.pending += Number(decision === 'pending');
      const reason = decision === 'rejected' ? row.reason : row.message;
      const note = credited ? 'Its recordist was paid for it directly.' : null;
      const flags = flagsOf(row.flags ?? 0);
      return csvLine([
        file,
        line,
        external_id,
        category,
        seconds,
        decision,
        reason,
        flags,
        ...money(payable),
        note,
      ]);
    });
    yield lines.join('');
  }
  const notes = [
    rate_minor === null
      ? 'This delivery is not paid by invoice.'
      : `${counts.payable} approved at ${money(1).join(' ')} each.`,
    counts.pending > 0 && `${counts.pending} still to be decided.`,
    withdrawn_at && 'The delivery has been withdrawn.',
  ];
  yield csvLine([
    'Total',
    ...Array<null>(7).fill(null),
    ...money(counts.payable),
    notes.filter(Boolean).join(' '),
  ]);
}

/** Gives a line for each row and file of a delivery, and one for the total, which is summed from those very lines. */
export async function statementOf(ctx: Context, admin: Actor, id: string) {
  const delivery = await getDelivery(ctx.db, id);
  if (delivery.stage === 'draft') throw Refusal.conflict('This delivery has not been started.');
  const company = await findById(ctx.db, companies, delivery.company_id);
  await recordDeliveryEvent(ctx, ctx.db, admin, 'statement_exported', delivery);
  const name = `statement ${company?.name} ${delivery.name}`
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/-$/, '');
  return { name: `${name}.csv`, lines: statementLines(ctx, delivery) };
}
