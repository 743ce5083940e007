import type { RegionsChange } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { editRegions } from '../regions/index.ts';
import { lockSubmissions } from '../submissions/index.ts';

/** Replaces the regions of a recording, decided or not. Its decision and its earnings stay as they are. */
export const changeRegions = (ctx: Context, admin: Actor, id: string, change: RegionsChange) =>
  ctx.db.transaction(async (tx) => {
    const submission = orNotFound((await lockSubmissions(tx, [id]))[0], 'Submission');
    if (submission.withdrawn_at) throw Refusal.conflict('This recording has been withdrawn.');
    await editRegions(tx, ctx.now(), admin, id, change);
  });
