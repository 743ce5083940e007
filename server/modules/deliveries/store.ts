import { and, eq, inArray, sql } from 'drizzle-orm';
import type { EventType } from '#contract/events';
import type { Actor, Context } from '../../context.ts';
import { findById, isUniqueViolation, singleRow, updateById, type Db } from '../../db/index.ts';
import { companies, deliveries, type CompanyRow, type DeliveryRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { requireMinorUnits } from '../../money.ts';
import { companyForUpload, ensureCompany } from '../companies/index.ts';
import { recordEvent, type NewEvent } from '../events/index.ts';

export const getDelivery = async (db: Db, id: string) =>
  orNotFound(await findById(db, deliveries, id), 'Delivery');

export async function lockDelivery(tx: Db, id: string) {
  const [delivery] = await tx.select().from(deliveries).where(eq(deliveries.id, id)).for('no key update');
  return orNotFound(delivery, 'Delivery');
}

export function requireDraft(delivery: DeliveryRow) {
  if (delivery.stage !== 'draft') throw Refusal.conflict('This delivery has already been started.');
  return delivery;
}

export const updateDelivery = (ctx: Context, tx: Db, id: string, change: Partial<DeliveryRow> = {}) =>
  updateById(tx, deliveries, id, { ...change, updated_at: ctx.now().toISOString() });

export const recordDeliveryEvent = (
  ctx: Context,
  tx: Db,
  actor: Actor | null,
  type: EventType,
  { id, name, company_id }: DeliveryRow,
  facts?: NewEvent['data'],
) => recordEvent(tx, ctx.now(), actor, { type, data: { delivery_id: id, name, company_id, ...facts } });

/** The background job acts for the admin who started or withdrew a delivery. */
export const adminWithId = (id: string | null): Actor | null => (id ? { id, role: 'admin' } : null);

export const nameTaken = (name: string) =>
  Refusal.conflict(`This company already has a delivery "${name}". Open that one, or choose another name.`);

export async function findDeliveryByName(db: Db, companyId: string, name: string) {
  const isNamesake = sql`lower(name) = lower(${name.normalize()}) and withdrawn_at is null`;
  const [delivery] = await db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.company_id, companyId), isNamesake));
  return delivery;
}

type Draft = Pick<
  typeof deliveries.$inferInsert,
  'name' | 'source' | 'source_name' | 'size' | 'listing_size'
>;

/** A company tends to send the same table each time, so a draft starts with the choices of its last delivery. */
async function lastChoices(tx: Db, companyId: string) {
  const [last] = await tx
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.company_id, companyId), eq(deliveries.stage, 'imported')))
    .orderBy(sql`source = 'command', created_at desc`)
    .limit(1);
  const { columns = {}, categories = [] } = last?.choices ?? {};
  return {
    columns: Object.fromEntries(Object.entries(columns).filter(([, header]) => header)),
    categories: categories.filter(({ to }) => to !== 'none' && to !== 'new'),
  };
}

export async function addDraft(ctx: Context, actor: Actor | null, company: string, draft: Draft) {
  const known = await companyForUpload(ctx.db, company);
  const now = ctx.now().toISOString();
  return ctx.db.transaction(async (tx) => {
    const company_id = (known ?? (await ensureCompany(ctx, tx, actor, company))).id;
    const values = { ...draft, name: draft.name.normalize(), choices: await lastChoices(tx, company_id) };
    const [added] = await tx
      .insert(deliveries)
      .values({
        ...values,
        company_id,
        stage: 'draft',
        created_at: now,
        updated_at: now,
        created_by: actor?.id,
      })
      .onConflictDoNothing()
      .returning();
    if (!added) throw nameTaken(draft.name);
    return added;
  });
}

export async function changeDelivery(
  ctx: Context,
  admin: Actor,
  id: string,
  { name, rate }: { name?: string; rate?: number | null },
) {
  const rate_minor = typeof rate === 'number' ? requireMinorUnits(rate, ctx.config.currency, 'rate') : rate;
  try {
    await ctx.db.transaction(async (tx) => {
      const before = await lockDelivery(tx, id);
      if (rate === null && (await findById(tx, companies, before.company_id))?.paid_by_invoice)
        throw Refusal.invalid('Its company is paid by invoice, so it needs a rate.', 'rate');
      if (typeof rate === 'number' && before.rate_minor === null)
        throw Refusal.invalid(
          'Only a started delivery of a company that is paid by invoice has a rate.',
          'rate',
        );
      const after = singleRow(
        await updateDelivery(ctx, tx, id, { name: name?.normalize(), rate_minor }).returning(),
      );
      const [renamed, repriced] = [after.name !== before.name, after.rate_minor !== before.rate_minor];
      if (!renamed && !repriced) return;
      await recordDeliveryEvent(ctx, tx, admin, 'delivery_changed', after, {
        fields: [renamed && 'name', repriced && 'rate'].filter(Boolean).join(' '),
        ...(renamed && { from_name: before.name }),
        ...(repriced && { from_rate_minor: before.rate_minor, rate_minor: after.rate_minor }),
      });
    });
  } catch (error) {
    throw isUniqueViolation(error) ? nameTaken(name ?? '') : error;
  }
}

/** Gives a company's rate to those of its deliveries that have none yet. The others keep the one they started with. */
export async function giveRateToDeliveries(tx: Db, { id, paid_by_invoice, rate_minor }: CompanyRow) {
  if (!paid_by_invoice) return;
  const hasNoRate = sql`coalesce(rate_minor, 0) = 0`;
  await tx
    .update(deliveries)
    .set({ rate_minor })
    .where(
      and(eq(deliveries.company_id, id), inArray(deliveries.stage, ['importing', 'imported']), hasNoRate),
    );
}
