import { and, eq, ne } from 'drizzle-orm';
import { partition } from 'es-toolkit';
import type { Inspection } from '../../audio/index.ts';
import type { Db } from '../../db/index.ts';
import { files, submissions } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { setDuplicateFlag, withdrawnCopiesOf } from '../submissions/index.ts';

export const sentBefore = () =>
  Refusal.conflict('You have sent this recording before.').withCode('sent_before');

/** Whether this very file is among a contributor's recordings, however it came in, apart from the submission `except`. */
export async function hasOwnCopy(db: Db, contributorId: string, sha256: string, except?: string) {
  const copies = await db
    .select({ id: submissions.id })
    .from(files)
    .innerJoin(submissions, eq(submissions.id, files.submission_id))
    .where(
      and(
        eq(files.sha256, sha256),
        eq(submissions.contributor_id, contributorId),
        except ? ne(submissions.id, except) : undefined,
      ),
    )
    .limit(1);
  return copies.length > 0;
}

/** Refuses or flags the new submission `id` if it is a copy of a withdrawn recording. */
export async function checkAgainstWithdrawn(
  tx: Db,
  contributorId: string,
  id: string,
  inspection: Inspection,
) {
  const [own, others] = partition(
    await withdrawnCopiesOf(tx, inspection),
    (copy) => copy.contributor_id === contributorId,
  );
  // Only their own withdrawal of a credit gives the money back. In any other case the recording would be paid for twice.
  if (own.some(({ by_contributor, is_invoiced }) => !by_contributor || is_invoiced)) throw sentBefore();
  // They may send their own again, perhaps in another category, but reviewers are told if it had been rejected.
  if (others.length || own.some(({ status }) => status === 'rejected')) await setDuplicateFlag(tx, [id]);
}
