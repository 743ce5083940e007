import { eq } from 'drizzle-orm';
import { slugOf } from '#contract/categories';
import { isUuid } from '#contract/ids';
import type { Actor, Context } from '../../context.ts';
import { isStillReferenced, isUniqueViolation, singleRow, updateById, type Db } from '../../db/index.ts';
import { companies } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { findCompanyByName } from './queries.ts';

const nameTaken = (name?: string) => Refusal.conflict(`There is already a company "${name}".`);

async function insertCompany(ctx: Context, tx: Db, actor: Actor | null, name: string) {
  const [company] = await tx
    .insert(companies)
    .values({ name, slug: slugOf(name) })
    .onConflictDoNothing()
    .returning();
  if (company)
    await recordEvent(tx, ctx.now(), actor, { type: 'company_added', data: { company_id: company.id } });
  return company;
}

export async function addCompany(ctx: Context, actor: Actor, name: string) {
  const company = await ctx.db.transaction((tx) => insertCompany(ctx, tx, actor, name));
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

export async function changeCompany(
  ctx: Context,
  actor: Actor,
  id: string,
  change: { name?: string; archived?: boolean },
) {
  const { name, archived } = change;
  const columns = {
    id,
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
      };
      const fields = Object.keys(changes).join(' ');
      const data = { company_id: id, fields, ...changes, ...(changes.name && { from_name: before.name }) };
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
