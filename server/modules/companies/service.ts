import { eq } from 'drizzle-orm';
import { slugOf } from '#contract/categories';
import { isUuid } from '#contract/ids';
import type { Actor, Context } from '../../context.ts';
import { isStillReferenced, isUniqueViolation, singleRow, updateById, type Db } from '../../db/index.ts';
import { companies, type CompanyRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { requireMinorUnits } from '../../money.ts';
import { recordEvent } from '../events/index.ts';
import { findCompanyByName } from './queries.ts';

const nameTaken = (name?: string) => Refusal.conflict(`There is already a company "${name}".`);

interface Payment {
  paid_by_invoice?: boolean;
  rate?: number | null;
}

const paymentColumns = ({ config }: Context, { paid_by_invoice, rate }: Payment) => ({
  paid_by_invoice,
  rate_minor: rate === undefined ? undefined : requireMinorUnits(rate ?? 0, config.currency, 'rate'),
});

async function insertCompany(ctx: Context, tx: Db, actor: Actor | null, name: string, payment: Payment = {}) {
  const [company] = await tx
    .insert(companies)
    .values({ name, slug: slugOf(name), ...paymentColumns(ctx, payment) })
    .onConflictDoNothing()
    .returning();
  if (!company) return undefined;
  const { id: company_id, paid_by_invoice, rate_minor } = company;
  const terms = { fields: 'paid_by_invoice rate', paid_by_invoice, from_rate_minor: 0, rate_minor };
  await recordEvent(tx, ctx.now(), actor, {
    type: 'company_added',
    data: { company_id, ...(paid_by_invoice && terms) },
  });
  return company;
}

export async function addCompany(ctx: Context, actor: Actor, name: string, payment?: Payment) {
  const company = await ctx.db.transaction((tx) => insertCompany(ctx, tx, actor, name, payment));
  if (!company) throw nameTaken(name);
  return company;
}

export async function ensureCompany(ctx: Context, tx: Db, actor: Actor | null, name: string) {
  const added = await insertCompany(ctx, tx, actor, name);
  return added ?? orNotFound(await findCompanyByName(tx, name), 'Company');
}

/** Finds the company that an upload names. It returns null for a new name, which the upload may create. */
export async function companyForUpload(db: Db, text: string) {
  const company = await findCompanyByName(db, text);
  if (company?.archived_at) throw Refusal.invalid(`The company "${company.name}" is archived.`, 'company');
  if (!company && isUuid(text)) throw Refusal.invalid(`Unknown company "${text}".`, 'company');
  return company ?? null;
}

/** Runs in the transaction that has changed how a company is paid. */
export type OnPaymentChange = (tx: Db, company: CompanyRow) => Promise<void>;

export async function changeCompany(
  ctx: Context,
  actor: Actor,
  id: string,
  change: { name?: string; archived?: boolean } & Payment,
  onPaymentChange?: OnPaymentChange,
) {
  const { name, archived } = change;
  const columns = {
    id,
    ...paymentColumns(ctx, change),
    ...(name && { name, slug: slugOf(name) }),
    ...(archived !== undefined && { archived_at: archived ? ctx.now().toISOString() : null }),
  };
  try {
    return await ctx.db.transaction(async (tx) => {
      const [found] = await tx.select().from(companies).where(eq(companies.id, id)).for('no key update');
      const before = orNotFound(found, 'Company');
      const after = singleRow(await updateById(tx, companies, id, columns).returning());
      const changes = {
        ...(after.name !== before.name && { name: after.name }),
        ...(!after.archived_at !== !before.archived_at && { archived: !!after.archived_at }),
        ...(after.paid_by_invoice !== before.paid_by_invoice && { paid_by_invoice: after.paid_by_invoice }),
      };
      const repriced = after.rate_minor !== before.rate_minor;
      const fields = [...Object.keys(changes), ...(repriced ? ['rate'] : [])].join(' ');
      const data = {
        ...{ company_id: id, fields, ...changes },
        ...(changes.name && { from_name: before.name }),
        ...(repriced && { from_rate_minor: before.rate_minor, rate_minor: after.rate_minor }),
      };
      if (repriced || 'paid_by_invoice' in changes) await onPaymentChange?.(tx, after);
      if (fields) await recordEvent(tx, ctx.now(), actor, { type: 'company_changed', data });
      return after;
    });
  } catch (error) {
    throw isUniqueViolation(error) ? nameTaken(name) : error;
  }
}

export async function removeCompany(ctx: Context, actor: Actor, id: string) {
  try {
    return await ctx.db.transaction(async (tx) => {
      const [company] = await tx.delete(companies).where(eq(companies.id, id)).returning();
      const deleted = orNotFound(company, 'Company');
      await recordEvent(tx, ctx.now(), actor, {
        type: 'company_deleted',
        data: { company_id: id, name: deleted.name },
      });
      return { ...deleted, archived_at: null };
    });
  } catch (error) {
    if (!isStillReferenced(error)) throw error;
    return changeCompany(ctx, actor, id, { archived: true });
  }
}
