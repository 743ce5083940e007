import { and, eq, sql } from 'drizzle-orm';
import { memoize } from 'es-toolkit';
import type { ReleaseSummary } from '#contract/api';
import type { Side } from '#contract/releases';
import type { Context, Progress } from '../../context.ts';
import { inIds, lockedTransaction, mapBatches, queryRows } from '../../db/index.ts';
import { releases, type ReleaseRow } from '../../db/schema/index.ts';
import { asRefusal, Refusal } from '../../errors.ts';
import { clipsMatching, splitAssigner } from '../datasets/index.ts';
import { recordEvent } from '../events/index.ts';
import { flagsOf, submissionIdBatches, type Filter } from '../submissions/index.ts';
import { compare } from './compare.ts';
import { freezeMembers } from './freeze.ts';
import { loadKnown, saveContributorSides, sideSql } from './sides/earlier.ts';
import { placeCandidates, type Candidate } from './sides/place.ts';
import { startRelease, type ReleaseRequest } from './start.ts';
import { discardFailed, failStalled, lastRelease, saveProgress, STOPPED } from './store.ts';
import { summariser } from './summary.ts';

const FOUND_AT_ONCE = 2000;
const HEARTBEAT_MS = 5000;

/** Lists the approved recordings that match, oldest first, with only what placing them needs. */
async function findCandidates(ctx: Context, { choices, filter, zone }: ReleaseRow, signal: AbortSignal) {
  const { where } = await clipsMatching(ctx, {
    actor: null,
    choice: choices,
    filter: filter as Filter,
    zone,
  });
  const candidates: Candidate[] = [];
  // A million rows share a few labels and contributors, so each of those strings is kept in memory once.
  const shared = memoize((text: string) => text);
  let speech_left_out = 0;
  for await (const ids of submissionIdBatches(ctx.db, where, FOUND_AT_ONCE)) {
    signal.throwIfAborted();
    const query = sql`select id, contributor_id, flags, ${sideSql(sql`s.id`)} as side,
        (select name from categories where id = category_id) as label
      from submissions s where ${inIds(sql`id`, ids)} order by submitted_at, id`;
    for (const { id, contributor_id, label, side, flags } of await queryRows<Candidate & { flags: number }>(
      ctx.db,
      query,
    ))
      if (choices.without_speech && flagsOf(flags).includes('speech')) speech_left_out += 1;
      else
        candidates.push({
          id,
          contributor_id: contributor_id && shared(contributor_id),
          label: shared(label),
          side,
        });
  }
  return { candidates, speech_left_out };
}

/** Gives the candidates their sides. Returns whether a seed was given in vain, because sides exist already. */
async function place(ctx: Context, { choices: { split, seed } }: ReleaseRow, candidates: Candidate[]) {
  const known = await loadKnown(ctx.db);
  const earlierSplits = await ctx.db.$count(
    releases,
    sql`state = 'ready' and choices -> 'split' is not null`,
  );
  const useSeed = seed !== undefined && !earlierSplits;
  const newcomers = split && !useSeed ? split : await splitAssigner(ctx.db, { split, seed: seed ?? '' });
  await placeCandidates(candidates, known, newcomers);
  return seed !== undefined && !useSeed;
}

function emptyRelease({ left_out, speech_left_out }: ReleaseSummary) {
  if (left_out)
    return 'Every recording that matches would tie two sides together, so the release would be empty.';
  return speech_left_out
    ? 'Every recording that matches is flagged as speech.'
    : 'No approved recording matches.';
}

/** Every step works in short batches, so that reviewing goes on meanwhile. No side counts until the last transaction. */
async function fill(ctx: Context, release: ReleaseRow, { report, signal }: Progress) {
  const { id, name, choices, created_by } = release;
  await discardFailed(ctx);
  const { candidates, speech_left_out } = await findCandidates(ctx, release, signal);
  const seedUnused = await place(ctx, release, candidates);

  const gathered = summariser(choices);
  const contributorSides = new Map<string, Side>();
  const progress = { done: 0, total: candidates.length };
  await mapBatches(candidates, async (batch) => {
    signal.throwIfAborted();
    progress.done += batch.length;
    const members = await lockedTransaction(ctx.db, 'uploads', async (tx) => {
      await saveProgress(ctx, tx, id, progress);
      return freezeMembers(tx, release, batch);
    });
    for (const member of members) {
      gathered.add(member);
      if (member.contributor_id && member.side) contributorSides.set(member.contributor_id, member.side);
    }
    report(progress.done, progress.total);
  });

  const summary = await gathered.finish(ctx.db, { speech_left_out, seedUnused });
  if (!summary.recordings) throw Refusal.invalid(emptyRelease(summary));
  const last = await lastRelease(ctx.db);
  if (last) {
    const { counts, audio_differs } = await compare(
      ctx.db,
      last,
      { ...release, summary },
      { skip: 0, limit: 0 },
    );
    summary.previous = { id: last.id, name: last.name, changes: counts, audio_differs };
    if (counts.side) summary.warnings.push({ kind: 'were_in_train', count: counts.side, release: last.name });
  }
  signal.throwIfAborted();
  await ctx.db.transaction(async (tx) => {
    await saveProgress(ctx, tx, id, { state: 'ready', summary });
    if (choices.split) await saveContributorSides(tx, contributorSides);
    const data = { release_id: id, name, count: summary.recordings };
    await recordEvent(tx, ctx.now(), created_by ? { id: created_by, role: 'admin' } : null, {
      type: 'release_made',
      data,
    });
  });
}

async function makeRelease(ctx: Context, release: ReleaseRow, progress: Progress) {
  // The next batch would meet the same failure as a heartbeat, and reports it.
  const beat = () => saveProgress(ctx, ctx.db, release.id).catch(() => undefined);
  // eslint-disable-next-line @typescript-eslint/no-floating-promises -- `beat` never rejects.
  const heartbeat = setInterval(() => void beat(), HEARTBEAT_MS);
  try {
    await fill(ctx, release, progress);
  } catch (fault) {
    const error = progress.signal.aborted
      ? STOPPED
      : (asRefusal(fault)?.message ?? 'It failed on the server.');
    await ctx.db
      .update(releases)
      .set({ state: 'failed', error })
      .where(and(eq(releases.id, release.id), eq(releases.state, 'making')));
    throw fault;
  } finally {
    clearInterval(heartbeat);
  }
}

/** Makes a release while the caller waits, and returns its id. */
export async function createRelease(ctx: Context, request: ReleaseRequest, progress: Progress) {
  const release = await startRelease(ctx, request, 'making');
  await makeRelease(ctx, release, progress);
  return release.id;
}

/** This is the background job, which makes the release that was asked for through the API. */
export async function makeWaitingRelease(ctx: Context, signal: AbortSignal) {
  await failStalled(ctx.db, ctx.now());
  const [release] = await ctx.db
    .update(releases)
    .set({ state: 'making', updated_at: ctx.now().toISOString() })
    .where(eq(releases.state, 'waiting'))
    .returning();
  if (release) await makeRelease(ctx, release, { signal, report: () => undefined });
}
