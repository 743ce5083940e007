import type { NewRelease } from '#contract/api';
import type { Actor, Context } from '../context.ts';
import { createRelease } from '../modules/releases/index.ts';

function make(ctx: Context, actor: Actor, release: NewRelease) {
  const progress = { report: () => undefined, signal: new AbortController().signal };
  return createRelease(ctx, { actor, release, filter: {}, zone: 'UTC' }, progress);
}

export const makeFirstRelease = (ctx: Context, admin: Actor) =>
  make(ctx, admin, {
    name: 'demo-1',
    split: [80, 10, 10],
    rate: 16_000,
    mono: true,
    metadata_keys: ['room'],
  });

export const makeSecondRelease = (ctx: Context, admin: Actor) =>
  make(ctx, admin, { name: 'demo-2', same_as_last: true });
