import { and, eq, sql } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { discardedFiles, files, submissions } from '../../db/schema/index.ts';
import type { TempDir } from '../../files/tempFiles.ts';
import { receive, type Receipt, type Upload } from '../intake/index.ts';
import { setDuplicateFlag, withdrawnCopiesOf } from '../submissions/index.ts';

class WithdrawnBefore extends Error {
  constructor(readonly id: string) {
    super('This audio has been withdrawn.');
  }
}

/**
 * Takes in one recording of a delivery. It is known by its company and its bytes, and not by its name or external id:
 * those may repeat from batch to batch, while the same audio must be paid for once.
 */
export async function receiveItem(
  ctx: Context,
  actor: Actor | null,
  temp: TempDir,
  upload: Upload,
  columns: { company_id: string; delivery_id?: string },
): Promise<Receipt> {
  const { sha256 } = upload.audio;
  // An upload or a plain import has another key, and may have brought the company's audio before.
  const [earlier] = await ctx.db
    .select({ id: submissions.id })
    .from(files)
    .innerJoin(submissions, eq(submissions.id, files.submission_id))
    .where(
      and(
        eq(files.sha256, sha256),
        sql`kind = 'original' and delivery_id is null and company_id = ${columns.company_id}`,
      ),
    )
    .limit(1);
  if (earlier) return { outcome: 'present', id: earlier.id };

  const isTheirs = (copy: { company_id: string | null }) => copy.company_id === columns.company_id;
  return receive(ctx, actor, temp, {
    ...upload,
    key: `delivery:${columns.company_id}:${sha256}`,
    columns,
    // Such an upload may since have been withdrawn or erased. Its hash is then still among the discarded files.
    async screen(inspection) {
      if (!(await ctx.db.$count(discardedFiles, eq(discardedFiles.sha256, sha256)))) return;
      const copy = (await withdrawnCopiesOf(ctx.db, inspection)).find(
        (each) => isTheirs(each) && !each.delivery_id,
      );
      if (copy) throw new WithdrawnBefore(copy.id);
    },
    async onInsert(tx, id, inspection) {
      await upload.onInsert?.(tx, id, inspection);
      // What a withdrawn delivery had not had approved has lost its key, so that a corrected batch can bring it back.
      const copies = await withdrawnCopiesOf(tx, inspection);
      if (copies.some((copy) => !(isTheirs(copy) && copy.delivery_id && !copy.has_key)))
        await setDuplicateFlag(tx, [id]);
    },
  }).catch((error: unknown) => {
    if (error instanceof WithdrawnBefore) return { outcome: 'withdrawn', id: error.id };
    throw error;
  });
}
