import { randomUUID } from 'node:crypto';
import { and, eq, max, ne, sql } from 'drizzle-orm';
import type { DeliveryChoices } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { mapBatches, singleRow, type Db } from '../../db/index.ts';
import { companies, deliveryItems, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import type { Item } from './assess.ts';
import { planDraft } from './preview.ts';
import { renewRun, type Run } from './run.ts';
import { getDelivery, lockDelivery, recordDeliveryEvent, requireDraft, updateDelivery } from './store.ts';

const insertItemsSql = (id: string, items: (Item & { position: number })[]) => sql`
  insert into delivery_items (delivery_id, position, line, file, outcome, message, path, plan)
  select ${id}, position, line, file, outcome, message, path, plan::json
  from json_to_recordset(${JSON.stringify(items.map(({ plan, ...item }) => ({ ...item, plan: plan && JSON.stringify(plan) })))}::text::json)
    item (position int, line int, file text, outcome text, message text, path text, plan text)`;

/**
 * Begins a run, which displaces any other, and puts these items in place of all that have not been imported. They are
 * written in batches, so that a large delivery holds up nobody.
 */
export async function beginRun(
  ctx: Context,
  id: string,
  items: Item[],
  check: (locked: DeliveryRow) => unknown,
) {
  const run: Run = { id: randomUUID(), deliveryId: id };
  const ofDelivery = eq(deliveryItems.delivery_id, id);
  const { last } = await ctx.db.transaction(async (tx) => {
    const delivery = await lockDelivery(tx, id);
    check(delivery);
    const stage = delivery.stage === 'imported' ? 'importing' : delivery.stage;
    await updateDelivery(ctx, tx, id, { run_id: run.id, stage, error: null });
    await tx.delete(deliveryItems).where(and(ofDelivery, ne(deliveryItems.outcome, 'imported')));
    return singleRow(
      await tx
        .select({ last: max(deliveryItems.position) })
        .from(deliveryItems)
        .where(ofDelivery),
    );
  });
  const numbered = items.map((item, index) => ({ ...item, position: (last ?? 0) + 1 + index }));
  await mapBatches(numbered, (batch) =>
    ctx.db.transaction(async (tx) => {
      await renewRun(ctx, tx, run);
      await tx.execute(insertItemsSql(id, batch));
    }),
  );
  return run;
}

/** Ends a delivery's time as a draft. It keeps the rate that its company has now. */
export async function markStarted(
  ctx: Context,
  tx: Db,
  actor: Actor | null,
  run: Run,
  draft: DeliveryRow,
  count: number,
) {
  const company = singleRow(
    await tx.select().from(companies).where(eq(companies.id, draft.company_id)).for('share'),
  );
  if (company.archived_at) throw Refusal.conflict(`The company "${company.name}" is archived.`);
  await renewRun(ctx, tx, run, {
    stage: 'importing',
    started_at: ctx.now().toISOString(),
    rate_minor: company.paid_by_invoice ? company.rate_minor : null,
  });
  await recordDeliveryEvent(ctx, tx, actor, 'delivery_started', draft, { count });
}

/** Fixes what a draft from the browser is to import, and leaves the rest to the background job. */
export async function startDraft(ctx: Context, admin: Actor, id: string, choices: DeliveryChoices) {
  const draft = requireDraft(await getDelivery(ctx.db, id));
  const { items, preview } = await planDraft(ctx, draft, choices);
  if (preview.needs_part !== null)
    throw Refusal.conflict(`The batch cannot be read until part ${preview.needs_part} has arrived.`);
  if (!preview.ready) throw Refusal.invalid(preview.error ?? 'There is nothing to import.');
  const run = await beginRun(ctx, id, items, requireDraft);
  await ctx.db.transaction(async (tx) => {
    await markStarted(ctx, tx, admin, run, draft, preview.ready);
    await updateDelivery(ctx, tx, id, { choices: preview.choices, run_id: null });
  });
  ctx.wake('deliveries');
}
