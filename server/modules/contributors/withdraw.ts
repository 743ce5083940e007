import { eq, sql, type SQL } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, idsOf, type Db } from '../../db/index.ts';
import { compactRollupsInBatches } from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { changeQueue, retireChecks } from '../checks/index.ts';
import { markDiscarded, removeDiscardedFiles } from '../media/index.ts';
import { erasePredictions } from '../predictions/index.ts';
import { eraseRegions } from '../regions/index.ts';
import { withdrawFromReleases } from '../releases/index.ts';
import { eraseNotes } from '../reviews/index.ts';
import {
  clearDuplicateFlag,
  findSubmission,
  lockSubmissions,
  markWithdrawn,
  removeFingerprints,
} from '../submissions/index.ts';

/** Withdraws the submissions that match. Call it inside `changeQueue`, and then call `cleanUpAfterWithdrawal`. */
export async function withdrawAll(tx: Db, at: Date, actor: Actor | null, which: SQL) {
  await advisoryLock(tx, 'uploads');
  const ids = idsOf(await lockSubmissions(tx, sql`${which} and withdrawn_at is null`));
  await withdrawFromReleases(tx, ids);
  await markDiscarded(tx, await markWithdrawn(tx, at, actor, ids));
  await clearDuplicateFlag(tx, await removeFingerprints(tx, ids));
  await erasePredictions(tx, ids);
  await eraseNotes(tx, ids);
  await eraseRegions(tx, ids);
  await retireChecks(tx, ids);
}

/** Removes what a withdrawal's transaction leaves behind: the stored files, and the device names in the rollups. */
export async function cleanUpAfterWithdrawal(ctx: Context) {
  await compactRollupsInBatches(ctx.db);
  await removeDiscardedFiles(ctx);
}

export async function withdraw(ctx: Context, actor: Actor, id: string) {
  orNotFound(await findSubmission(ctx.db, id), 'Submission');
  await changeQueue(ctx, (tx) => withdrawAll(tx, ctx.now(), actor, eq(submissions.id, id)));
  await cleanUpAfterWithdrawal(ctx);
}
