import { eq, sql } from 'drizzle-orm';
import type { TargetFields } from '#contract/api';
import type { EventType } from '#contract/events';
import { roles } from '#contract/roles';
import { isUuid } from '#contract/ids';
import type { Actor, Context } from '../../../context.ts';
import { findById, isUniqueViolation, queryPrepared, updateById, type Db } from '../../../db/index.ts';
import type { DecisionSums } from '../../../db/rollups/index.ts';
import { performanceTargets, type UserRow } from '../../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../../errors.ts';
import { findCategory } from '../../categories/index.ts';
import { recordEvent } from '../../events/index.ts';
import { findUser } from '../../users/index.ts';
import { compareWithTarget, type TargetRow } from './measure.ts';

export const allTargets = (db: Db) => db.select().from(performanceTargets).orderBy(performanceTargets.id);

export async function findTarget(db: Db, id: string) {
  return orNotFound(await findById(db, performanceTargets, id), 'Target');
}

/** Measures a person's own targets, and their role's, against their decisions over `days` days. */
export async function targetsOf(db: Db, user: UserRow, sums: DecisionSums, days: number) {
  const query = sql`select * from ${performanceTargets}
    where (target_type, subject) in (('user', ${user.id}), ('role', ${user.role})) order by metric, target_type`;
  const names = { role: user.role, user: user.name ?? user.email ?? '', category: '' };
  const targets = await queryPrepared<TargetRow>(db, query);
  return targets.map((target) => compareWithTarget(target, names[target.target_type], sums, days));
}

async function validateTarget(db: Db, { target_type, subject: given, metric, target_value }: TargetFields) {
  const subject = given.toLowerCase();
  const exists =
    target_type === 'role'
      ? subject !== 'customer' && roles.some((role) => role === subject)
      : isUuid(subject) && (await (target_type === 'user' ? findUser : findCategory)(db, subject));
  if (!exists) throw Refusal.invalid(`There is no ${target_type} "${given}" to set a target for.`, 'subject');
  if (metric === 'approval_rate' && target_value > 100)
    throw Refusal.invalid('An approval rate is at most 100.', 'target_value');
  return { target_type, subject, metric, target_value };
}

async function write(ctx: Context, actor: Actor, type: EventType, change: (tx: Db) => Promise<TargetRow[]>) {
  try {
    return await ctx.db.transaction(async (tx) => {
      const target = orNotFound((await change(tx))[0], 'Target');
      await recordEvent(tx, ctx.now(), actor, { type, data: { target_id: target.id } });
      return target;
    });
  } catch (error) {
    throw isUniqueViolation(error)
      ? Refusal.conflict('That metric already has a target there. Edit it instead.')
      : error;
  }
}

export const addTarget = (ctx: Context, actor: Actor, fields: TargetFields) =>
  write(ctx, actor, 'target_added', async (tx) => {
    const valid = await validateTarget(tx, fields);
    return tx.insert(performanceTargets).values(valid).returning();
  });

export const changeTarget = (ctx: Context, actor: Actor, id: string, change: Partial<TargetFields>) =>
  write(ctx, actor, 'target_changed', async (tx) => {
    const fields = await validateTarget(tx, { ...(await findTarget(tx, id)), ...change });
    return updateById(tx, performanceTargets, id, fields).returning();
  });

export const removeTarget = (ctx: Context, actor: Actor, id: string) =>
  write(ctx, actor, 'target_deleted', (tx) =>
    tx.delete(performanceTargets).where(eq(performanceTargets.id, id)).returning(),
  );
