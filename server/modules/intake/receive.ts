import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { limits } from '#contract/constants';
import { AudioError } from '../../audio/index.ts';
import type { Actor, Context } from '../../context.ts';
import { isUniqueViolation, type Db } from '../../db/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { hashStream, type TempDir } from '../../files/tempFiles.ts';
import {
  addCategory,
  categoryForUpload,
  similarCategoryName,
  survivingCategoryId,
} from '../categories/index.ts';
import { companyForUpload, ensureCompany } from '../companies/index.ts';
import { storeThenCommit } from '../media/index.ts';
import { findDuplicates, flagBits, insertSubmission, saveFingerprint } from '../submissions/index.ts';
import { ensureContributor } from '../users/index.ts';
import { deviceOf, fileNameOf } from './fields.ts';
import { findEarlierUpload, idempotencyKey } from './idempotency.ts';
import { imageFormat } from './images.ts';
import type { Receipt, Upload } from './upload.ts';

/** A client's clock may run somewhat ahead, or be in another zone than it says. */
const FUTURE_MS = 86_400_000;

export const tooLarge = (name: string, bytes: number) =>
  Refusal.tooLarge(`${fileNameOf(name)}: larger than the limit of ${bytes / 2 ** 20} MB.`);

/** Decodes and measures the audio, and lists every file to store: the original, any rendition, and the images. */
async function inspectFiles(ctx: Context, temp: TempDir, { audio, images }: Upload) {
  const pictures = [];
  for (const [position, image] of images.entries())
    pictures.push({ ...image, ...(await imageFormat(image)), kind: 'image' as const, position });

  const path = temp.newPath();
  const inspection = await ctx.audio
    .inspect(audio.path, path, { maxSeconds: limits.audioSeconds, minSeconds: ctx.config.minSeconds })
    .catch((error: unknown) => {
      if (!(error instanceof AudioError)) throw error;
      const kind = error.kind === 'too_large' ? 'too_large' : 'invalid';
      throw new Refusal(kind, `${fileNameOf(audio.name)}: ${error.message}`, 'audio');
    });
  const { format, rendition } = inspection;
  const original = { ...audio, ...format, kind: 'original' as const };
  if (!rendition) return { inspection, stored: [original, ...pictures] };
  const playable = { path, ...(await hashStream(createReadStream(path))), ...rendition };
  return { inspection, stored: [original, { ...playable, kind: 'rendition' as const }, ...pictures] };
}

async function createCategory(ctx: Context, actor: Actor | null, name: string) {
  return addCategory(ctx, actor, { name }).catch(async (error: unknown) => {
    // Another file of the same folder got there first.
    if (!(error instanceof Refusal)) throw error;
    return orNotFound(await categoryForUpload(ctx.db, name, false), 'Category');
  });
}

/** An upload that has passed every check. */
interface Accepted extends Awaited<ReturnType<typeof inspectFiles>> {
  id: string;
  upload: Upload;
  categoryId: string;
  /** It is missing when the upload names no company, or a new one. */
  companyId: string | undefined;
  submittedAt: Date;
}

async function insertRows(ctx: Context, tx: Db, actor: Actor | null, accepted: Accepted) {
  const { id, upload, inspection } = accepted;
  const { fields, audio } = upload;
  const { fingerprint, flags } = inspection;
  const silent = flags.includes('silent');
  const matches = await findDuplicates(tx, { sha256: audio.sha256, silent, fingerprint });
  const newCompany =
    fields.company && !accepted.companyId ? await ensureCompany(ctx, tx, actor, fields.company) : null;
  const contributor = fields.contributor ? await ensureContributor(ctx, tx, actor, fields.contributor) : null;
  const { duration_s, sample_rate, channels, peak_dbfs, rms_dbfs, loudness_lufs, peaks } = inspection;
  await insertSubmission(tx, ctx.now(), actor, {
    row: {
      id,
      status: 'pending',
      // The category may have been merged into another while the audio was measured.
      category_id: await survivingCategoryId(tx, accepted.categoryId),
      company_id: accepted.companyId ?? newCompany?.id,
      contributor_id: contributor?.id,
      submitted_at: accepted.submittedAt.toISOString(),
      ai_confidence: fields.ai_confidence,
      device: deviceOf(fields.device_info),
      flags: flagBits(matches.length ? [...flags, 'duplicate'] : flags),
      ...upload.columns,
    },
    details: {
      arrival_key: idempotencyKey(upload),
      external_id: fields.external_id,
      original_name: fileNameOf(audio.name),
      free: {
        device_info: fields.device_info ?? null,
        submission_metadata: fields.submission_metadata ?? {},
      },
      ...{ duration_s, sample_rate, channels, peak_dbfs, rms_dbfs, loudness_lufs, peaks },
    },
    files: accepted.stored,
  });
  await saveFingerprint(tx, id, fingerprint, matches);
  await upload.onInsert?.(tx, id, inspection);
}

/** Every recording comes in through this, whether from an upload, an import or the demo. */
export async function receive(
  ctx: Context,
  actor: Actor | null,
  temp: TempDir,
  upload: Upload,
): Promise<Receipt> {
  const earlier = await findEarlierUpload(ctx, upload);
  if (earlier) return earlier;

  const { fields, images, dryRun } = upload;
  if (images.length > limits.images)
    throw Refusal.tooLarge(`At most ${limits.images} images can go with a recording.`);
  const submittedAt = fields.submitted_at ? new Date(fields.submitted_at) : ctx.now();
  if (submittedAt.getTime() > ctx.now().getTime() + FUTURE_MS)
    throw Refusal.invalid(`submitted_at: ${fields.submitted_at} is in the future.`, 'submitted_at');
  const knownCategory = await categoryForUpload(ctx.db, fields.category, fields.create_category ?? false);
  const knownCompany = fields.company ? await companyForUpload(ctx.db, fields.company) : null;
  const files = await inspectFiles(ctx, temp, upload);
  await upload.screen?.(files.inspection);
  const similarCategory = knownCategory ? undefined : await similarCategoryName(ctx.db, fields.category);
  if (dryRun) return { outcome: 'would_add', newCategory: !knownCategory, similarCategory };

  const category = knownCategory ?? (await createCategory(ctx, actor, fields.category));
  const id = randomUUID();
  const accepted = {
    ...files,
    id,
    upload,
    categoryId: category.id,
    companyId: knownCompany?.id,
    submittedAt,
  };
  try {
    await storeThenCommit(ctx, files.stored, (tx) => insertRows(ctx, tx, actor, accepted));
    ctx.wake('model');
    return { outcome: 'added', id, similarCategory };
  } catch (error) {
    // The same recording may have been sent twice at once, and the other request has committed first.
    const other = isUniqueViolation(error) && (await findEarlierUpload(ctx, upload));
    if (other) return other;
    throw error;
  }
}
