import { and, eq, like, sql } from 'drizzle-orm';
import type { Actor, Context } from '../context.ts';
import { idsOf, queryRows, singleRow } from '../db/index.ts';
import { checks, payouts, submissions, users } from '../db/schema/index.ts';
import { addCategory, allCategories, findCategoryByName } from '../modules/categories/index.ts';
import { changePolicy, markGold } from '../modules/checks/index.ts';
import { changeContributor } from '../modules/contributors/index.ts';
import { cancelPayout, createPayoutFile, markPayouts, runPayouts } from '../modules/payouts/index.ts';
import { decide, reopen } from '../modules/reviews/index.ts';
import { verdictOn, type Defect } from './clips.ts';
import type { Random } from './random.ts';

type Decided = { id: string; defect?: Defect }[];

export async function startChecking(ctx: Context, admin: Actor, decided: Decided) {
  await markGold(ctx, admin, idsOf(decided.slice(0, 20)), true);
  await changePolicy(ctx, admin, { gold_percent: 15, second_review_percent: 20 });
}

const openChecks = (ctx: Context) =>
  ctx.db
    .select({ check: checks, reviewer: users })
    .from(checks)
    .innerJoin(users, eq(users.id, checks.assigned_reviewer_id))
    .where(eq(checks.status, 'under_review'));

export async function answerChecks(
  ctx: Context,
  random: Random,
  decided: Decided,
  strictnessOf: (reviewer: Actor) => number,
) {
  for (const { check, reviewer } of await openChecks(ctx)) {
    const { defect } = decided.find(({ id }) => id === check.submission_id) ?? {};
    await decide(ctx, reviewer, check.id, verdictOn(random, defect, strictnessOf(reviewer)));
  }
}

/** This week's payouts are requested and last week's are sent. A few earlier ones failed or are unclaimed. */
export async function payWeek(ctx: Context, admin: Actor, weeksAgo: number) {
  await runPayouts(ctx, admin);
  if (weeksAgo < 1) return;
  const { id: file_id } = await createPayoutFile(ctx, admin);
  if (weeksAgo < 2) return;
  const ids = idsOf(await ctx.db.select().from(payouts).where(eq(payouts.file_id, file_id)));
  const error_message = 'Synthetic failure: the recipient could not be found.';
  await markPayouts(ctx, admin, { payout_ids: ids.slice(0, 1), status: 'FAILED', error_message });
  if (weeksAgo === 2) await markPayouts(ctx, admin, { payout_ids: ids.slice(1, 2), status: 'UNCLAIMED' });
  await markPayouts(ctx, admin, { file_id, status: 'COMPLETED' });
}

/** One reviewer rejects a recording as being in the wrong category, and a second moves it and approves. */
async function disagreeOverCategory(ctx: Context, admin: Actor) {
  await changePolicy(ctx, admin, { gold_percent: 0, second_review_percent: 100 });
  const { clip, reviewer } = singleRow(
    await ctx.db
      .select({ clip: submissions, reviewer: users })
      .from(submissions)
      .innerJoin(users, eq(users.id, submissions.assigned_reviewer_id))
      .where(and(eq(submissions.status, 'under_review'), eq(submissions.flags, 0)))
      .orderBy(submissions.submitted_at)
      .limit(1),
  );
  await decide(ctx, reviewer, clip.id, { decision: 'reject', reason: 'Wrong category' });
  const other = (await allCategories(ctx.db)).find(({ id }) => id !== clip.category_id);
  for (const { check, reviewer } of await openChecks(ctx))
    await decide(ctx, reviewer, check.id, { decision: 'approve', category_id: other?.id });
}

/** Two requested payouts each lose an approval. One is then cancelled, and the other is left to show its warning. */
async function reverseRequested(ctx: Context, admin: Actor) {
  const query = sql`select distinct on (lines.payout_id) lines.payout_id, submission_id
    from payout_lines lines join payouts on payouts.id = lines.payout_id join ledger on ledger.id = entry_id
    where status = 'REQUESTED' and review_id in (select id from reviews where revoked_at is null) limit 2`;
  const lines = await queryRows<{ payout_id: string; submission_id: string }>(ctx.db, query);
  for (const { submission_id } of lines)
    await reopen(ctx, admin, submission_id, 'Synthetic note: worth a second listen.');
  await cancelPayout(ctx, admin, singleRow(lines).payout_id);
}

/** Checks go back to their default, off, so that what a visitor decides is all real work. */
export async function finishDemo(ctx: Context, admin: Actor) {
  await reverseRequested(ctx, admin);
  await disagreeOverCategory(ctx, admin);
  await changePolicy(ctx, admin, { second_review_percent: 0 });
  await addCategory(ctx, admin, {
    name: 'Puppy (synthetic)',
    parent_id: (await findCategoryByName(ctx.db, 'dog-sounds'))?.id,
  });
  for (const { id } of await ctx.db.select().from(users).where(like(users.email, 'demo-contributor-24@%')))
    await changeContributor(ctx, admin, id, {
      on_hold: true,
      staff_notes: 'Synthetic note: asked to confirm their address.',
    });
}
