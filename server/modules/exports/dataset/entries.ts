import type { Context, Progress } from '../../../context.ts';
import { idsOf } from '../../../db/index.ts';
import { mapConcurrent } from '../../../files/mapConcurrent.ts';
import { spool } from '../../../files/spool.ts';
import type { TempDir } from '../../../files/tempFiles.ts';
import type { ZipEntry } from '../../../files/zip/write.ts';
import {
  clipsMatching,
  damagedFiles,
  datasetAudio,
  discardAudio,
  splitAssigner,
  watchWithdrawals,
  type DatasetRequest,
  type Split,
} from '../../datasets/index.ts';
import { recordEvent } from '../../events/index.ts';
import { narrowingParts } from '../../submissions/index.ts';
import { dataCard } from './card.ts';
import { metadataLine } from './metadata.ts';
import { batchesOf, type Clip } from './queries.ts';

const READ_AHEAD = 8;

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
  const damaged = damagedFiles();
  async function* clips() {
    for await (const batch of batchesOf(ctx.db, where)) {
      await withdrawals.watch(idsOf(batch));
      yield* batch;
    }
  }
  const read = async (clip: Clip, signal: AbortSignal) => ({
    clip,
    audio: await datasetAudio(ctx, temp, clip, { wav: choice.wav, mutes: [] }, signal),
  });
  for await (const { clip, audio } of mapConcurrent(clips(), READ_AHEAD, read, progress.signal)) {
    progress.signal.throwIfAborted();
    if (typeof audio === 'string') {
      await withdrawals.check();
      if (!withdrawals.isWithdrawn(clip.id)) damaged.add(clip, audio);
      continue;
    }
    if (!(await withdrawals.admit(clip.id))) continue;
    const split = splitOf(clip);
    const name = `${clip.id}.${audio.ext}`;
    yield { name: `${split}/${name}`, content: audio.content };
    await discardAudio(audio);

    const metadata = lines.get(split) ?? spool(temp);
    lines.set(split, metadata);
    const line = metadataLine(ctx, clip, { name, sha256: audio.sha256 }, choice.free_metadata);
    await metadata.add(Buffer.from(line));
    card.count(clip, split, audio.ext);
    progress.report(card.clips(), Math.max(total, card.clips()));
  }

  damaged.throwIfAny();
  for (const [split, metadata] of lines)
    yield { name: `${split}/metadata.jsonl`, content: await metadata.close() };
  yield {
    name: 'README.md',
    content: Buffer.from(card.write(choice, { category, filters: narrowingParts(filter) }, ctx.now())),
  };
  await withdrawals.check();
  await recordEvent(ctx.db, ctx.now(), actor, { type: 'data_set_exported', data: { count: card.clips() } });
}
