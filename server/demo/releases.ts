import type { Actor, Context } from '../context.ts';
import { createRelease } from '../modules/releases/index.ts';
import type { Filter } from '../modules/submissions/index.ts';

/** The last of the demo's large lots has been accepted by then, so the shares are chosen with it in view. */
const FIRST_RELEASE_AGO_MS = 3.5 * 86_400_000;

function make(ctx: Context, actor: Actor, name: string, filter: Filter) {
  const release = {
    name,
    split: [80, 10, 10] as [number, number, number],
    rate: 16_000,
    mono: true,
    metadata_keys: ['room'],
  };
  const progress = { report: () => undefined, signal: new AbortController().signal };
  return createRelease(ctx, { actor, release, filter, zone: 'UTC' }, progress);
}

/** Makes a release of what had been approved a few days ago, and then one of everything. */
export async function playReleases(ctx: Context, admin: Actor) {
  const then = new Date(ctx.now().getTime() - FIRST_RELEASE_AGO_MS);
  await make({ ...ctx, now: () => then }, admin, 'demo-1', { review_end_date: then.toISOString() });
  await make(ctx, admin, 'demo-2', {});
}
