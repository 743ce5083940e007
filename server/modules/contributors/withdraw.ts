import { eq, sql, type SQL } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { takeTurn, type Db } from '../../db/db.ts';
import { foldTalliesInBatches } from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { found } from '../../errors.ts';
import { changeQueue, retireChecks } from '../checks/index.ts';
import { discard, removeDiscardedFiles } from '../media/index.ts';
import { forgetNotes } from '../reviews/index.ts';
import {
  clearDuplicateFlag,
  findSubmission,
  forgetSounds,
  lockSubmissions,
  markWithdrawn,
} from '../submissions/index.ts';

/** On a collection in use, take `tx` from `changeQueue`. Follow the commit with `forgetWithdrawn`. */
export async function withdrawAll(ctx: Context, tx: Db, actor: Actor | null, which: SQL) {
  await takeTurn(tx, 'arrivals');
  const ids = (await lockSubmissions(tx, sql`${which} and withdrawn_at is null`)).map(({ id }) => id);
  await discard(tx, await markWithdrawn(tx, ctx.now(), actor, ids));
  await clearDuplicateFlag(tx, await forgetSounds(tx, ids));
  await forgetNotes(tx, ids);
  await retireChecks(tx, ids);
}

/** What a withdrawal's transaction leaves behind: its files, and its devices' names in the tallies. */
export async function forgetWithdrawn(ctx: Context) {
  await foldTalliesInBatches(ctx.db);
  await removeDiscardedFiles(ctx);
}

export async function withdraw(ctx: Context, actor: Actor, id: string) {
  found(await findSubmission(ctx.db, id), 'Submission');
  await changeQueue(ctx, (tx) => withdrawAll(ctx, tx, actor, eq(submissions.id, id)));
  await forgetWithdrawn(ctx);
}
