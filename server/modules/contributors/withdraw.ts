import { eq, sql, type SQL } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, type Db } from '../../db/db.ts';
import { compactRollupsInBatches } from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { changeQueue, retireChecks } from '../checks/index.ts';
import { markDiscarded, removeDiscardedFiles } from '../media/index.ts';
import { eraseNotes } from '../reviews/index.ts';
import {
  clearDuplicateFlag,
  findSubmission,
  lockSubmissions,
  markWithdrawn,
  removeFingerprints,
} from '../submissions/index.ts';

/** On a collection in use, take `tx` from `changeQueue`. Follow the commit with `forgetWithdrawn`. */
export async function withdrawAll(ctx: Context, tx: Db, actor: Actor | null, which: SQL) {
  await advisoryLock(tx, 'uploads');
  const ids = (await lockSubmissions(tx, sql`${which} and withdrawn_at is null`)).map(({ id }) => id);
  await markDiscarded(tx, await markWithdrawn(tx, ctx.now(), actor, ids));
  await clearDuplicateFlag(tx, await removeFingerprints(tx, ids));
  await eraseNotes(tx, ids);
  await retireChecks(tx, ids);
}

/** What a withdrawal's transaction leaves behind: its files, and its devices' names in the tallies. */
export async function cleanUpAfterWithdrawal(ctx: Context) {
  await compactRollupsInBatches(ctx.db);
  await removeDiscardedFiles(ctx);
}

export async function withdraw(ctx: Context, actor: Actor, id: string) {
  orNotFound(await findSubmission(ctx.db, id), 'Submission');
  await changeQueue(ctx, (tx) => withdrawAll(ctx, tx, actor, eq(submissions.id, id)));
  await cleanUpAfterWithdrawal(ctx);
}
