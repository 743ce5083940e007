import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { and, eq } from 'drizzle-orm';
import type { UploadFields } from '#contract/api';
import { limits } from '#contract/constants';
import { AudioError } from '../../audio/index.ts';
import type { Actor, Context } from '../../context.ts';
import { isUniqueViolation, type Db } from '../../db/db.ts';
import { files, submissionDetails } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { hashStream, type TempDir, type TempFile } from '../../files/tempFiles.ts';
import { addCategory, categoryForUpload, similarCategoryName } from '../categories/index.ts';
import { companyForUpload, ensureCompany } from '../companies/index.ts';
import { storeThenCommit } from '../media/index.ts';
import { findDuplicates, flagBits, insertSubmission, saveFingerprint } from '../submissions/index.ts';
import { ensureContributor } from '../users/index.ts';
import { deviceOf, fileNameOf } from './fields.ts';
import { imageFormat } from './images.ts';

type NamedFile = TempFile & { name: string };

export interface Upload {
  audio: NamedFile;
  images: NamedFile[];
  fields: UploadFields;
  /** Check everything and store nothing. */
  dryRun?: boolean;
}

export type Receipt =
  | { outcome: 'added' | 'present' | 'withdrawn'; id: string }
  | { outcome: 'would_add'; id?: undefined; newCategory: boolean; similarCategory?: string };

/** A client's clock may run somewhat ahead, or be in another zone than it says. */
const FUTURE_MS = 86_400_000;

export const tooLarge = (name: string, bytes: number) =>
  new Refusal('too_large', `${fileNameOf(name)}: larger than the limit of ${bytes / 2 ** 20} MB.`);

function arrivalKey({ fields: { external_id, source_path }, audio }: Upload) {
  const key = external_id ? `id:${external_id}` : source_path && `path:${audio.sha256}:${source_path}`;
  return key ? createHash('sha256').update(key).digest('hex') : null;
}

async function findEarlierUpload(ctx: Context, upload: Upload): Promise<Receipt | undefined> {
  const key = arrivalKey(upload);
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
    throw new Refusal('conflict', `The external_id "${fields.external_id}" already belongs to other audio.`);
  // Sending a file again is the way to put back one that the storage has lost.
  if (!dryRun && !(await ctx.storage.has(audio.sha256))) await ctx.storage.put(audio.sha256, audio.path);
  return { outcome: 'present', id: earlier.id };
}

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
  const original = {
    ...audio,
    ext: format.isWav ? 'wav' : format.ext,
    mime: format.mime,
    kind: 'original' as const,
  };
  const playable = rendition && {
    path,
    ...(await hashStream(createReadStream(path))),
    ...rendition,
    kind: 'rendition' as const,
  };
  return { inspection, stored: [original, ...(playable ? [playable] : []), ...pictures] };
}

async function createCategory(ctx: Context, actor: Actor | null, name: string) {
  return addCategory(ctx, actor, { name }).catch(async (error: unknown) => {
    // Another file of the same folder got there first.
    if (!(error instanceof Refusal)) throw error;
    return orNotFound(await categoryForUpload(ctx.db, name, false), 'Category');
  });
}

/** The one way in, for uploads, imports and the demo. */
export async function receive(
  ctx: Context,
  actor: Actor | null,
  temp: TempDir,
  upload: Upload,
): Promise<Receipt> {
  const earlier = await findEarlierUpload(ctx, upload);
  if (earlier) return earlier;

  const { fields, audio, images, dryRun } = upload;
  if (images.length > limits.images)
    throw new Refusal('too_large', `At most ${limits.images} images can go with a recording.`);
  const submittedAt = fields.submitted_at ? new Date(fields.submitted_at) : ctx.now();
  if (submittedAt.getTime() > ctx.now().getTime() + FUTURE_MS)
    throw new Refusal('invalid', `submitted_at: ${fields.submitted_at} is in the future.`, 'submitted_at');
  const knownCategory = await categoryForUpload(ctx.db, fields.category, fields.create_category ?? false);
  const knownCompany = fields.company ? await companyForUpload(ctx.db, fields.company) : null;
  const { inspection, stored } = await inspectFiles(ctx, temp, upload);
  if (dryRun) {
    const similarCategory = knownCategory ? undefined : await similarCategoryName(ctx.db, fields.category);
    return { outcome: 'would_add', newCategory: !knownCategory, similarCategory };
  }

  const category = knownCategory ?? (await createCategory(ctx, actor, fields.category));
  const id = randomUUID();

  async function insert(tx: Db) {
    const {
      fingerprint,
      flags,
      duration_s,
      sample_rate,
      channels,
      peak_dbfs,
      rms_dbfs,
      loudness_lufs,
      peaks,
    } = inspection;
    const matches = await findDuplicates(tx, {
      sha256: audio.sha256,
      silent: flags.includes('silent'),
      fingerprint,
    });
    const company =
      knownCompany ?? (fields.company ? await ensureCompany(ctx, tx, actor, fields.company) : null);
    const contributor = fields.contributor
      ? await ensureContributor(ctx, tx, actor, fields.contributor)
      : null;
    await insertSubmission(tx, ctx.now(), actor, {
      row: {
        id,
        status: 'pending',
        category_id: category.id,
        company_id: company?.id,
        contributor_id: contributor?.id,
        submitted_at: submittedAt.toISOString(),
        ai_confidence: fields.ai_confidence,
        device: deviceOf(fields.device_info),
        flags: flagBits(matches.length ? [...flags, 'duplicate'] : flags),
      },
      details: {
        arrival_key: arrivalKey(upload),
        external_id: fields.external_id,
        original_name: fileNameOf(audio.name),
        free: {
          device_info: fields.device_info ?? null,
          submission_metadata: fields.submission_metadata ?? {},
        },
        ...{ duration_s, sample_rate, channels, peak_dbfs, rms_dbfs, loudness_lufs, peaks },
      },
      files: stored,
    });
    await saveFingerprint(tx, id, fingerprint, matches);
  }

  try {
    await storeThenCommit(ctx, stored, insert);
  } catch (error) {
    const twin = isUniqueViolation(error) && (await findEarlierUpload(ctx, upload));
    if (twin) return twin;
    throw error;
  }
  return { outcome: 'added', id };
}
