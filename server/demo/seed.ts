import { sql } from 'drizzle-orm';
import type { Context } from '../context.ts';
import { idsOf } from '../db/index.ts';
import { autoAssign, changeAccount } from '../modules/queue/index.ts';
import { decide } from '../modules/reviews/index.ts';
import { findSubmission } from '../modules/submissions/index.ts';
import { setAvailability } from '../modules/users/index.ts';
import { answerChecks, finishDemo, payWeek, startChecking } from './backOffice.ts';
import { submitClip, verdictOn, type Clip } from './clips.ts';
import { playContributors } from './contributors.ts';
import { makeCorrections } from './corrections.ts';
import { playDeliveries } from './deliveries.ts';
import { predictClip } from './predictions.ts';
import { seeded } from './random.ts';
import { playRegions } from './regions.ts';
import { playReleases } from './releases.ts';
import { setUpDemo } from './setup.ts';
import { playSpotChecks } from './spotChecks.ts';

const DAYS = 42;
const HOUR_MS = 3_600_000;

/** Plays six weeks of a small team's work through the real services, on a clock of its own. */
export async function seedDemo(real: Context) {
  const random = seeded(12);
  const end = real.now().getTime();
  let clock = end - (DAYS + 1) * 24 * HOUR_MS;
  const ctx = { ...real, now: () => new Date(clock) };
  // A demo that is cut short is made again from nothing, so no commit needs to wait for the disk.
  await ctx.db.execute(sql`set synchronous_commit = off`);

  const { admin, reviewers, away, categories } = await setUpDemo(ctx);
  const slugs = categories.map(({ slug }) => slug);
  const waiting: Clip[] = [];
  const assigned: typeof waiting = [];
  const decided: typeof waiting = [];
  const strictnessOf = ({ id }: { id: string }) => (id === reviewers[2]?.id ? 0.15 : 0.02);
  let number = 0;

  for (let daysLeft = DAYS - 1; daysLeft >= 0; daysLeft--) {
    const dayEnd = end - daysLeft * 24 * HOUR_MS;
    if (daysLeft === 12)
      await changeAccount(ctx, admin, away.id, (tx) => setAvailability(ctx, tx, admin, away.id, false));

    const arrivals = 4 + Math.floor(random.next() * 7) + (daysLeft < 7 ? 11 : 0);
    for (let n = 0; n < arrivals; n++) {
      clock = dayEnd - (23 - (21 * (n + random.next())) / arrivals) * HOUR_MS;
      const clip = await submitClip(ctx, random, slugs, ++number);
      await predictClip(ctx, clip);
      waiting.push(clip);
    }

    clock = dayEnd - 1.5 * HOUR_MS;
    const batch = waiting.splice(0, daysLeft < 3 ? 16 : 9);
    await autoAssign(ctx, admin, idsOf(batch));
    assigned.push(...batch);

    const due = assigned.splice(0, 5 + Math.floor(random.next() * 5));
    for (const [n, clip] of due.entries()) {
      const { id, defect } = clip;
      clock = dayEnd - (1 - (n + random.next()) / due.length / 2) * HOUR_MS;
      const holder = (await findSubmission(ctx.db, id))?.assigned_reviewer_id;
      const reviewer = reviewers.find((person) => person.id === holder) ?? admin;
      await decide(ctx, reviewer, id, verdictOn(random, defect, strictnessOf(reviewer)));
      decided.push(clip);
    }

    clock = dayEnd - HOUR_MS / 3;
    if (daysLeft === 30)
      await startChecking(
        ctx,
        admin,
        decided.filter((clip) => !clip.isOverlooked),
      );
    await answerChecks(ctx, random, decided, strictnessOf);
    if (daysLeft % 7 === 2 && daysLeft < 35) await payWeek(ctx, admin, Math.floor(daysLeft / 7));
  }
  clock = end;
  await makeCorrections(ctx, admin);
  await finishDemo(ctx, admin);
  await playDeliveries(ctx, admin, reviewers);
  await playSpotChecks(ctx, admin, reviewers);
  const muteMissedVoice = await playRegions(ctx, admin, reviewers);
  await playContributors(ctx, admin);
  await playReleases(ctx, admin);
  await muteMissedVoice();
  await ctx.db.execute(sql`reset synchronous_commit`);
  await ctx.db.execute(sql`checkpoint`);
}
