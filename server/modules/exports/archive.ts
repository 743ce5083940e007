import { Readable } from 'node:stream';
import { pick } from 'es-toolkit';
import type { z } from 'zod';
import type { exportSubmissions, SubmissionDetail } from '#contract/api';
import { limits } from '#contract/constants';
import type { Actor, Context } from '../../context.ts';
import type { FileRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { openTempDir, removeInBackground, type TempDir } from '../../files/tempFiles.ts';
import { zipStream, type ZipEntry } from '../../files/zip/write.ts';
import { damagedFiles, watchWithdrawals } from '../datasets/index.ts';
import { recordEvent } from '../events/index.ts';
import { decodedCopy, filesOf, verifiedCopy } from '../media/index.ts';
import { loadDetails } from '../reviews/index.ts';

// This is the ZIP of the submissions that an admin has selected in a list. The data set is made in dataset/.

type Choice = z.output<typeof exportSubmissions.body>;

interface Item {
  submission: SubmissionDetail;
  original: FileRow | undefined;
}

/** An archive is handed to people outside the team, so it names contributors and reviewers by id alone. */
function metadataOf({ submission, original }: Item) {
  const { review } = submission;
  return {
    ...pick(submission, [
      'id',
      'category',
      'status',
      'submitted_at',
      'original_name',
      'external_id',
      'company',
    ]),
    sha256: original?.sha256,
    contributor_id: submission.contributor?.id ?? null,
    ...pick(submission, ['ai_confidence', 'device_info', 'submission_metadata', 'analysis']),
    review: review && pick(review, ['decision', 'reason', 'notes', 'reviewer_id', 'reviewed_at', 'method']),
  };
}

/** Gives an upper bound for an item's size. Decoded audio takes at most four bytes a sample. */
function bytesOf({ submission: { analysis }, original }: Item) {
  const decoded =
    original?.ext === 'wav' ? 0 : 4 * analysis.duration_s * analysis.sample_rate * analysis.channels;
  return (original?.size ?? 0) + decoded;
}

/** Copies an item's audio to temporary files, and returns their entries in the archive, or else what is wrong. */
async function audioEntries(ctx: Context, temp: TempDir, item: Item, signal: AbortSignal) {
  const { submission, original } = item;
  if (!original) return 'missing';
  const entry = (name: string, content: { path: string }) => ({ name: `${submission.id}/${name}`, content });
  const copy = await verifiedCopy(ctx, temp, original.sha256, signal);
  if (typeof copy === 'string') return copy;
  if (original.ext === 'wav') return [entry('recording.wav', copy)];
  const wav = await decodedCopy(ctx, temp, copy, { signal });
  if (typeof wav === 'string') return wav;
  return [entry('recording.wav', wav), entry(`original.${original.ext}`, copy)];
}

const metadataEntry = (item: Item) => ({
  name: `${item.submission.id}/metadata.json`,
  content: Buffer.from(`${JSON.stringify(metadataOf(item), null, 2)}\n`),
});

const allWithdrawn = () => Refusal.conflict('Everything selected has been withdrawn.');

async function itemsOf(ctx: Context, admin: Actor, { submission_ids, include_audio }: Choice) {
  const ids = [...new Set(submission_ids)];
  const details = await loadDetails(ctx.db, admin, ids);
  const unknown = ids.filter((id) => !details.some((submission) => submission.id === id));
  if (unknown.length) throw Refusal.notFound(`Submission not found: ${unknown.join(', ')}.`);
  const kept = details.filter((submission) => !submission.withdrawn_at);
  if (!kept.length) throw allWithdrawn();
  const originals = (await filesOf(ctx.db, ids)).filter((file) => file.kind === 'original');
  const originalOf = (id: string) => originals.find((file) => file.submission_id === id);
  const items = kept.map((submission) => ({ submission, original: originalOf(submission.id) }));
  const bytes = items.reduce((sum, item) => sum + bytesOf(item), 0);
  if (include_audio && items.length > 1 && bytes > limits.exportBytes)
    throw Refusal.tooLarge(
      `This audio could come to more than ${limits.exportBytes / 2 ** 30} GB. Select fewer items.`,
    );
  return items;
}

/** Every file is checked before the first byte is sent, because after that an error could only cut the connection. */
export async function exportArchive(ctx: Context, admin: Actor, choice: Choice, signal: AbortSignal) {
  const items = await itemsOf(ctx, admin, choice);
  const withdrawals = watchWithdrawals(ctx);
  await withdrawals.watch(items.map(({ submission }) => submission.id));
  const temp = await openTempDir(ctx.tempRoot);
  try {
    const prepared = [];
    for (const item of items) {
      signal.throwIfAborted();
      prepared.push({ item, audio: choice.include_audio ? await audioEntries(ctx, temp, item, signal) : [] });
    }
    await withdrawals.check();

    const folders = new Map<string, ZipEntry[]>();
    const damaged = damagedFiles();
    for (const { item, audio } of prepared) {
      const { id } = item.submission;
      if (withdrawals.isWithdrawn(id)) continue;
      if (typeof audio === 'string') damaged.add(item.submission, audio);
      else folders.set(id, choice.include_metadata ? [...audio, metadataEntry(item)] : audio);
    }
    damaged.throwIfAny('Nothing was exported. The stored audio of');
    if (!folders.size) throw allWithdrawn();
    await recordEvent(ctx.db, ctx.now(), admin, { type: 'exported', data: { count: folders.size } });

    async function* entries() {
      for (const [id, folder] of folders) if (await withdrawals.admit(id)) yield* folder;
      await withdrawals.check();
    }
    const archive = Readable.from(zipStream(entries(), temp, ctx.now()), { objectMode: false });
    return archive.once('close', () => removeInBackground(temp, ctx.log));
  } catch (error) {
    await temp.remove();
    throw error;
  }
}
