import { eq } from 'drizzle-orm';
import { isEqual } from 'es-toolkit';
import { closestMatch } from 'leven';
import type { CategoryChange } from '#contract/api';
import { branchOf, slugOf, standardCategories } from '#contract/categories';
import { isUuid } from '#contract/ids';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, isStillReferenced, singleRow, updateById, type Db } from '../../db/index.ts';
import { categories, type CategoryRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { requireMinorUnits } from '../../money.ts';
import { recordEvent, type NewEvent } from '../events/index.ts';
import { writeSettingOnce } from '../settings/index.ts';
import { allCategories, findCategory, findCategoryByName } from './queries.ts';
import { requirementsOf, validateRequirements } from './requirements.ts';
import { modelClasses, soundsOf, validateSounds } from './sounds.ts';

export const seedCategories = (db: Db) =>
  db.transaction(async (tx) => {
    if (await writeSettingOnce(tx, 'categories_seeded', 'yes'))
      await tx.insert(categories).values(standardCategories.map((name) => ({ name, slug: slugOf(name) })));
  });

/** Checks a change against the whole tree of categories, and returns the columns to write. The caller holds its lock. */
async function validateChange(ctx: Context, tx: Db, change: CategoryChange, current?: CategoryRow) {
  const all = await allCategories(tx);
  const { name, parent_id, target, guidance, rate, archived, sounds, requirements } = change;
  const sameName = name && all.find(({ id, slug }) => slug === slugOf(name) && id !== current?.id);
  const which = sameName && sameName.archived_at ? 'an archived' : 'a';
  if (sameName) throw Refusal.conflict(`There is already ${which} category "${sameName.name}".`);
  if (parent_id && !all.some(({ id }) => id === parent_id))
    throw Refusal.invalid('The parent category does not exist.', 'parent_id');
  if (parent_id && current && branchOf(all, current.id).some(({ id }) => id === parent_id))
    throw Refusal.invalid('A category cannot be nested under itself or its own subcategory.', 'parent_id');
  // Sounds that follow from the name are written down before it changes, so that a rename does not lose them.
  const oldSounds =
    name && current && slugOf(name) !== current.slug ? soundsOf(current, await modelClasses(tx)) : [];
  const keptSounds = oldSounds.length ? oldSounds : undefined;
  const archivedAt = current?.archived_at ?? ctx.now().toISOString();
  return {
    ...(name && { name: name.normalize('NFC'), slug: slugOf(name) }),
    parent_id,
    target,
    guidance: guidance === '' ? null : guidance,
    rate_minor: rate === undefined ? undefined : requireMinorUnits(rate ?? 0, ctx.config.currency, 'rate'),
    sounds: sounds === undefined ? keptSounds : sounds && validateSounds(sounds, await modelClasses(tx)),
    ...(requirements !== undefined && validateRequirements(requirements, current)),
    ...(archived !== undefined && { archived_at: archived ? archivedAt : null }),
    ...(archived === false && { merged_into: null }),
  };
}

export const addCategory = (ctx: Context, actor: Actor | null, change: CategoryChange & { name: string }) =>
  ctx.db.transaction(async (tx) => {
    await advisoryLock(tx, 'categories');
    const columns = await validateChange(ctx, tx, change);
    const values = { name: change.name, slug: slugOf(change.name), ...columns };
    const category = singleRow(await tx.insert(categories).values(values).returning());
    await recordEvent(tx, ctx.now(), actor, { type: 'category_added', data: { category_id: category.id } });
    return category;
  });

/** The column behind each field of a change. */
const columnOf = {
  name: 'name',
  parent_id: 'parent_id',
  target: 'target',
  guidance: 'guidance',
  rate: 'rate_minor',
  archived: 'archived_at',
} as const;

/** Says for the audit log which fields changed, with the old and new values of those that are short. */
function describeChange(before: CategoryRow, after: CategoryRow) {
  const changed = Object.entries(columnOf).filter(([, column]) => before[column] !== after[column]);
  const fields = changed.map(([field]) => field);
  if (!isEqual(before.sounds, after.sounds)) fields.push('sounds');
  if (!isEqual(requirementsOf(before), requirementsOf(after))) fields.push('requirements');
  const data: NewEvent['data'] = { category_id: after.id, fields: fields.join(' ') };
  for (const [, column] of changed)
    if (column === 'archived_at') data.archived = after.archived_at !== null;
    else if (column !== 'guidance')
      Object.assign(data, { [`from_${column}`]: before[column], [column]: after[column] });
  return data;
}

export const changeCategory = (ctx: Context, actor: Actor | null, id: string, change: CategoryChange) =>
  ctx.db.transaction(async (tx) => {
    await advisoryLock(tx, 'categories');
    const before = orNotFound(await findCategory(tx, id), 'Category');
    const columns = await validateChange(ctx, tx, change, before);
    const after = singleRow(await updateById(tx, categories, id, { id, ...columns }).returning());
    const data = describeChange(before, after);
    if (data.fields) await recordEvent(tx, ctx.now(), actor, { type: 'category_changed', data });
    return after;
  });

/** Deletes a category. If a foreign key shows that it is in use, it is archived instead. */
export async function removeCategory(ctx: Context, actor: Actor, id: string) {
  try {
    return await ctx.db.transaction(async (tx) => {
      await advisoryLock(tx, 'categories');
      const [category] = await tx.delete(categories).where(eq(categories.id, id)).returning();
      const deleted = orNotFound(category, 'Category');
      await recordEvent(tx, ctx.now(), actor, {
        type: 'category_deleted',
        data: { category_id: id, name: deleted.name },
      });
      return { ...deleted, archived_at: null };
    });
  } catch (error) {
    if (!isStillReferenced(error)) throw error;
    return changeCategory(ctx, actor, id, { archived: true });
  }
}

/** The category that a mistyped name most likely means. Up to a third of the letters may differ. */
export async function similarCategoryName(db: Db, text: string) {
  const inUse = (await allCategories(db)).filter((category) => !category.archived_at);
  const names = new Map(inUse.map(({ slug, name }) => [slug, name]));
  // Another upload may have just created a category of this very name.
  names.delete(slugOf(text));
  const slug = closestMatch(slugOf(text), [...names.keys()], { maxDistance: Math.floor(text.length / 3) });
  return slug && names.get(slug);
}

/** Finds the category that an upload names. It returns null for an unknown one that the upload may create. */
export async function categoryForUpload(db: Db, text: string, mayCreate: boolean) {
  const category = await findCategoryByName(db, text);
  const successor = category?.merged_into && (await findCategory(db, category.merged_into));
  if (successor)
    throw Refusal.invalid(
      `The category "${category.name}" is archived: it was merged into "${successor.name}".`,
      'category',
    );
  if (category?.archived_at)
    throw Refusal.invalid(`The category "${category.name}" is archived.`, 'category');
  if (!category && (!mayCreate || isUuid(text))) {
    const similar = await similarCategoryName(db, text);
    const suggestion = similar ? ` Did you mean ${similar}?` : '';
    throw Refusal.invalid(`Unknown category "${text}".${suggestion}`, 'category');
  }
  return category ?? null;
}
