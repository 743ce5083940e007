import { eq, like } from 'drizzle-orm';
import type { Actor, Context } from '../context.ts';
import { checks, payouts, users } from '../db/schema/index.ts';
import { markGold } from '../modules/checks/index.ts';
import { changeContributor } from '../modules/contributors/index.ts';
import { createFile, mark, runPayouts } from '../modules/payouts/index.ts';
import { changePolicy } from '../modules/quality/index.ts';
import { decide, reopen } from '../modules/reviews/index.ts';
import { verdictOn, type Defect } from './clips.ts';
import type { Random } from './random.ts';

type Decided = { id: string; defect?: Defect }[];

export async function startChecking(ctx: Context, admin: Actor, decided: Decided) {
  await markGold(
    ctx,
    admin,
    decided.slice(0, 20).map(({ id }) => id),
    true,
  );
  await changePolicy(ctx, admin, { gold_percent: 15, second_review_percent: 20 });
}

export async function answerChecks(
  ctx: Context,
  random: Random,
  decided: Decided,
  strictnessOf: (reviewer: Actor) => number,
) {
  const open = await ctx.db
    .select({ check: checks, reviewer: users })
    .from(checks)
    .innerJoin(users, eq(users.id, checks.assigned_reviewer_id))
    .where(eq(checks.status, 'under_review'));
  for (const { check, reviewer } of open) {
    const { defect } = decided.find(({ id }) => id === check.submission_id) ?? {};
    await decide(ctx, reviewer, check.id, verdictOn(random, defect, strictnessOf(reviewer)));
  }
}

/** This week's payouts are still requested, last week's are on their way, and of the earlier ones a few failed. */
export async function payWeek(ctx: Context, admin: Actor, weeksAgo: number) {
  await runPayouts(ctx, admin);
  if (weeksAgo < 1) return;
  const { id: file_id } = await createFile(ctx, admin);
  if (weeksAgo < 2) return;
  const unlucky = await ctx.db.select().from(payouts).where(eq(payouts.file_id, file_id)).limit(1);
  const error_message = 'Synthetic failure: the recipient could not be found.';
  await mark(ctx, admin, { payout_ids: unlucky.map(({ id }) => id), status: 'FAILED', error_message });
  await mark(ctx, admin, { file_id, status: 'COMPLETED' });
}

/** Checks go back to their default, off, so that what a visitor decides is all real work. */
export async function finishDemo(ctx: Context, admin: Actor, decided: Decided) {
  await changePolicy(ctx, admin, { gold_percent: 0, second_review_percent: 0 });
  for (const { id } of decided.slice(100, 102))
    await reopen(ctx, admin, id, 'Synthetic note: worth a second listen.');
  for (const { id } of await ctx.db.select().from(users).where(like(users.email, 'demo-contributor-24@%')))
    await changeContributor(ctx, admin, id, {
      on_hold: true,
      staff_notes: 'Synthetic note: asked to confirm their address.',
    });
}
