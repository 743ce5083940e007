import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Context, Progress } from '../../../context.ts';
import { idsOf } from '../../../db/index.ts';
import { Refusal } from '../../../errors.ts';
import { mapConcurrent } from '../../../files/mapConcurrent.ts';
import { spool } from '../../../files/spool.ts';
import { hashStream, type TempDir } from '../../../files/tempFiles.ts';
import type { ZipEntry } from '../../../files/zip/write.ts';
import { recordEvent } from '../../events/index.ts';
import { decodedCopy, verifiedContent, verifiedCopy } from '../../media/index.ts';
import { narrowingParts } from '../../submissions/index.ts';
import { watchWithdrawals } from '../withdrawals.ts';
import { dataCard } from './card.ts';
import { metadataLine } from './metadata.ts';
import { batchesOf, clipsMatching, type Clip, type DatasetRequest } from './queries.ts';
import { splitAssigner, type Split } from './splits.ts';

const READ_AHEAD = 8;

async function audioOf(ctx: Context, temp: TempDir, clip: Clip, wav: boolean, signal: AbortSignal) {
  const { sha256, size, ext } = clip;
  if (!sha256) return 'missing';
  if (!wav) {
    const content = await verifiedContent(ctx, temp, { sha256, size }, signal);
    return typeof content === 'string' ? content : { content, sha256, ext };
  }
  const copy = await verifiedCopy(ctx, temp, sha256, signal);
  if (typeof copy === 'string') return copy;
  const content = await decodedCopy(ctx, temp, copy, { bits16: true, signal });
  if (typeof content === 'string') return content;
  await rm(copy.path);
  return { content, sha256: (await hashStream(createReadStream(content.path))).sha256, ext: 'wav' };
}

/** Yields a data set's files in Hugging Face's audiofolder layout: the audio, then the metadata and the card. */
export async function* datasetEntries(
  ctx: Context,
  temp: TempDir,
  request: DatasetRequest,
  progress: Progress,
): AsyncGenerator<ZipEntry> {
  const { actor, choice, filter = {} } = request;
  const { where, total, category } = await clipsMatching(ctx, request);
  const splitOf = await splitAssigner(ctx.db, choice);
  const card = dataCard();
  const lines = new Map<Split, ReturnType<typeof spool>>();

  const withdrawals = watchWithdrawals(ctx);
  async function* clips() {
    for await (const batch of batchesOf(ctx.db, where)) {
      await withdrawals.watch(idsOf(batch));
      yield* batch;
    }
  }
  const read = async (clip: Clip, signal: AbortSignal) => ({
    clip,
    audio: await audioOf(ctx, temp, clip, choice.wav, signal),
  });
  for await (const { clip, audio } of mapConcurrent(clips(), READ_AHEAD, read, progress.signal)) {
    progress.signal.throwIfAborted();
    if (typeof audio === 'string') {
      await withdrawals.check();
      if (withdrawals.isWithdrawn(clip.id)) continue;
      throw Refusal.conflict(
        `The export failed: the stored audio of ${clip.id} (${clip.original_name}) is ${audio}.`,
      );
    }
    if (!(await withdrawals.admit(clip.id))) continue;
    const split = splitOf(clip);
    const name = `${clip.id}.${audio.ext}`;
    yield { name: `${split}/${name}`, content: audio.content };
    if (!Buffer.isBuffer(audio.content)) await rm(audio.content.path);

    const metadata = lines.get(split) ?? spool(temp);
    lines.set(split, metadata);
    const line = metadataLine(ctx, clip, { name, sha256: audio.sha256 }, choice.free_metadata);
    await metadata.add(Buffer.from(line));
    card.count(clip, split, audio.ext);
    progress.report(card.clips(), Math.max(total, card.clips()));
  }

  for (const [split, metadata] of lines)
    yield { name: `${split}/metadata.jsonl`, content: await metadata.close() };
  yield {
    name: 'README.md',
    content: Buffer.from(card.write(choice, { category, filters: narrowingParts(filter) }, ctx.now())),
  };
  await withdrawals.check();
  await recordEvent(ctx.db, ctx.now(), actor, { type: 'data_set_exported', data: { count: card.clips() } });
}
