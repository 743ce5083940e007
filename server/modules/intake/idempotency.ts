import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { files, submissionDetails } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import type { Receipt, Upload } from './upload.ts';

/** Two uploads are the same submission when they have the same external id, or else the same path and content. */
export function idempotencyKey({ fields: { external_id, source_path }, audio, key: own }: Upload) {
  const key =
    own ?? (external_id ? `id:${external_id}` : source_path && `path:${audio.sha256}:${source_path}`);
  return key ? storedKey(key) : null;
}

/** The form in which a key is kept in `submission_details.arrival_key`. */
export const storedKey = (key: string) => createHash('sha256').update(key).digest('hex');

/** Makes it safe to send a recording again: the earlier submission is returned, and nothing is added. */
export async function findEarlierUpload(ctx: Context, upload: Upload): Promise<Receipt | undefined> {
  const key = idempotencyKey(upload);
  if (!key) return;
  const [earlier] = await ctx.db
    .select({ id: submissionDetails.submission_id, sha256: files.sha256 })
    .from(submissionDetails)
    .leftJoin(
      files,
      and(eq(files.submission_id, submissionDetails.submission_id), eq(files.kind, 'original')),
    )
    .where(eq(submissionDetails.arrival_key, key));
  if (!earlier) return;
  const { audio, fields, dryRun } = upload;
  // A withdrawn submission keeps its key and has no files, so it never comes back.
  if (!earlier.sha256) return { outcome: 'withdrawn', id: earlier.id };
  if (earlier.sha256 !== audio.sha256)
    throw Refusal.conflict(
      fields.external_id
        ? `The external_id "${fields.external_id}" already belongs to other audio.`
        : 'Other audio has already been sent under the same id.',
    );
  // Sending a file again is the way to put back one that the storage has lost.
  if (!dryRun && !(await ctx.storage.has(audio.sha256))) await ctx.storage.put(audio.sha256, audio.path);
  return { outcome: 'present', id: earlier.id };
}
