import { and, ne } from 'drizzle-orm';
import { isUndefined, omit, omitBy, pick, uniq } from 'es-toolkit';
import type { NewRelease, Release, ReleaseChoices } from '#contract/api';
import { releaseLimits } from '#contract/releases';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction, singleRow } from '../../db/index.ts';
import { releases } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { clipsMatching } from '../datasets/index.ts';
import { freeTextParts, narrowingParts, type Filter } from '../submissions/index.ts';
import { failStalled, hasName, isUnfinished, lastRelease } from './store.ts';

export interface ReleaseRequest {
  actor: Actor | null;
  release: NewRelease;
  filter: Filter;
  zone: string;
}

/** A release is made in the background, and the next can be another admin's, so "me" is kept as an id. */
function filterToKeep({ assigned_to_me, ...given }: Filter, actor: Actor | null): Filter {
  if (assigned_to_me && !actor)
    throw Refusal.invalid('A command has no "me". Filter by reviewer_id instead.');
  const filter = assigned_to_me ? { ...given, reviewer_id: actor?.id } : given;
  const parts = [...narrowingParts(filter), ...(filter.subcategories === false ? ['subcategories'] : [])];
  return pick(filter, parts as (keyof typeof filter)[]);
}

/** Starts from the last release's choices and filter, if that was asked for. Its seed has done its work, and is dropped. */
async function chosen(ctx: Context, { actor, release, filter, zone }: ReleaseRequest) {
  const { name, same_as_last, ...rest } = release;
  const given: ReleaseChoices = omitBy(rest, isUndefined);
  if (!same_as_last) return { name, choices: given, filter: filterToKeep(filter, actor), zone };

  const last = await lastRelease(ctx.db);
  if (!last) throw Refusal.invalid('There is no earlier release to take the choices from.', 'same_as_last');
  const merged: Record<string, unknown> = { ...last.filter, ...filterToKeep(filter, actor) };
  const forgotten = freeTextParts.find((part) => merged[part] === true);
  if (forgotten)
    throw Refusal.invalid(
      `The filter "${forgotten}" of "${last.name}" went with its withdrawn recordings. Give the choices again.`,
      'same_as_last',
    );
  // Originals and a conversion exclude each other, so the one that is asked for now replaces the other.
  const replaced = given.originals
    ? (['rate', 'mono'] as const)
    : given.rate || given.mono
      ? (['originals'] as const)
      : [];
  const choices = { ...omit(last.choices, ['seed', ...replaced]), ...given };
  const namesDays = given.from || given.to || narrowingParts(filter).some((part) => part.includes('date'));
  return { name, choices, filter: merged, zone: namesDays ? zone : last.zone };
}

function refuseContradictions({ originals, rate, mono, seed, split }: ReleaseChoices) {
  if (originals && (rate || mono))
    throw Refusal.invalid(
      'Originals are not converted, so they cannot have one rate or be mono.',
      'originals',
    );
  if (seed !== undefined && !split) throw Refusal.invalid('A seed needs a split.', 'seed');
}

/**
 * Checks a request and stores the release, still empty. It is `waiting` for the background job, or `making` where the
 * caller goes on to make it.
 */
export async function startRelease(ctx: Context, request: ReleaseRequest, state: 'waiting' | 'making') {
  const { name, choices, filter, zone } = await chosen(ctx, request);
  refuseContradictions(choices);
  choices.metadata_keys &&= uniq(choices.metadata_keys);
  const { actor } = request;
  const { total } = await clipsMatching(ctx, { actor, choice: choices, filter, zone });
  if (total > releaseLimits.recordings)
    throw Refusal.invalid(`${total} recordings match, and a release can hold ${releaseLimits.recordings}.`);

  return lockedTransaction(ctx.db, 'releases', async (tx) => {
    await failStalled(tx, ctx.now());
    const [namesake] = await tx
      .select()
      .from(releases)
      .where(and(hasName(name), ne(releases.state, 'failed')));
    if (namesake?.state === 'ready')
      throw Refusal.conflict(`There is a release "${namesake.name}" already. Choose another name.`);
    // Two releases that were made side by side could each put one contributor on a different side.
    const [other] = await tx.select().from(releases).where(isUnfinished);
    if (other)
      throw Refusal.conflict(
        `The release "${other.name}" is still being made. If that was cut short, try again in a minute.`,
      );
    const now = ctx.now().toISOString();
    const values = { name, state, choices, filter: filter as Release['filter'], zone, total };
    const made = { created_at: now, updated_at: now, created_by: actor?.id };
    return singleRow(
      await tx
        .insert(releases)
        .values({ ...values, ...made })
        .returning(),
    );
  });
}
