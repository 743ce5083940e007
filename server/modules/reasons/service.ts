import { eq } from 'drizzle-orm';
import type { ReasonChange } from '#contract/api';
import { slugOf } from '#contract/categories';
import type { Actor, Context } from '../../context.ts';
import { isUniqueViolation, singleRow, updateById, type Db } from '../../db/index.ts';
import { rejectionReasons, type ReasonRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { builtInReasons, isUsed, presentReason } from './queries.ts';

const nameTaken = (name?: string) => Refusal.conflict(`There is already a rejection reason "${name}".`);

function nameColumns(name: string) {
  if (builtInReasons.some((reason) => slugOf(reason.name) === slugOf(name))) throw nameTaken(name);
  return { name: name.normalize('NFC'), slug: slugOf(name) };
}

const write = (ctx: Context, name: string | undefined, work: (tx: Db) => Promise<ReasonRow>) =>
  ctx.db.transaction(work).then(presentReason, (error: unknown) => {
    throw isUniqueViolation(error) ? nameTaken(name) : error;
  });

/** The lock waits for decisions that are just being made with this reason. */
async function lockAdded(tx: Db, id: string) {
  if (builtInReasons.some((reason) => reason.id === id))
    throw Refusal.conflict('A built-in reason cannot be renamed, archived or deleted.');
  const [reason] = await tx.select().from(rejectionReasons).where(eq(rejectionReasons.id, id)).for('update');
  return orNotFound(reason, 'Rejection reason');
}

/** A review stores its reason's name, and must go on saying what the reviewer chose. */
async function refuseIfUsed(tx: Db, { name }: ReasonRow, advice: string) {
  if (await isUsed(tx, name)) throw Refusal.conflict(`"${name}" has been used in decisions, so ${advice}`);
}

const archivedAt = (ctx: Context, archived: boolean | undefined, current: string | null = null) =>
  (archived ?? current) ? (current ?? ctx.now().toISOString()) : null;

export const addReason = (ctx: Context, actor: Actor, { name, archived }: ReasonChange & { name: string }) =>
  write(ctx, name, async (tx) => {
    const values = { ...nameColumns(name), archived_at: archivedAt(ctx, archived) };
    const reason = singleRow(await tx.insert(rejectionReasons).values(values).returning());
    const data = { reason_id: reason.id, name: reason.name };
    await recordEvent(tx, ctx.now(), actor, { type: 'reason_added', data });
    return reason;
  });

export const changeReason = (ctx: Context, actor: Actor, id: string, { name, archived }: ReasonChange) =>
  write(ctx, name, async (tx) => {
    const before = await lockAdded(tx, id);
    const columns = {
      ...nameColumns(name ?? before.name),
      archived_at: archivedAt(ctx, archived, before.archived_at),
    };
    const renames = columns.name !== before.name;
    const archives = columns.archived_at !== before.archived_at;
    if (!renames && !archives) return before;
    if (renames) await refuseIfUsed(tx, before, 'it cannot be renamed. Archive it, and add a new reason.');
    const data = {
      reason_id: id,
      name: columns.name,
      ...(renames && { from_name: before.name }),
      ...(archives && { archived: columns.archived_at !== null }),
    };
    await recordEvent(tx, ctx.now(), actor, { type: 'reason_changed', data });
    return singleRow(await updateById(tx, rejectionReasons, id, columns).returning());
  });

export const removeReason = (ctx: Context, actor: Actor, id: string) =>
  write(ctx, undefined, async (tx) => {
    const reason = await lockAdded(tx, id);
    await refuseIfUsed(tx, reason, 'it cannot be deleted. Archive it instead.');
    await tx.delete(rejectionReasons).where(eq(rejectionReasons.id, id));
    await recordEvent(tx, ctx.now(), actor, {
      type: 'reason_deleted',
      data: { reason_id: id, name: reason.name },
    });
    return reason;
  });
