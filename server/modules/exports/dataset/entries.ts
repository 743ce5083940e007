import type { Context, Progress } from '../../../context.ts';
import { spool } from '../../../files/spool.ts';
import type { TempDir } from '../../../files/tempFiles.ts';
import type { ZipEntry } from '../../../files/zip/write.ts';
import {
  audioReader,
  clipsMatching,
  datasetAudio,
  splitAssigner,
  type DatasetRequest,
  type Split,
} from '../../datasets/index.ts';
import { recordEvent } from '../../events/index.ts';
import { narrowingParts } from '../../submissions/index.ts';
import { dataCard } from './card.ts';
import { metadataLine } from './metadata.ts';
import { batchesOf, type Clip } from './queries.ts';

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

  const reader = audioReader(
    ctx,
    (clip: Clip, mutes, signal) => datasetAudio(ctx, temp, clip, { wav: choice.wav, mutes }, signal),
    progress.signal,
  );
  for await (const { clip, audio, muted } of reader.read(batchesOf(ctx.db, where))) {
    if (!audio) continue;
    const split = splitOf(clip);
    const name = `${clip.id}.${audio.ext}`;
    yield { name: `${split}/${name}`, content: audio.content };

    const metadata = lines.get(split) ?? spool(temp);
    lines.set(split, metadata);
    const line = metadataLine(ctx, clip, { name, sha256: audio.sha256 }, choice);
    await metadata.add(Buffer.from(line));
    card.count(clip, split, { ext: audio.ext, muted });
    progress.report(card.clips(), Math.max(total, card.clips()));
  }

  for (const [split, metadata] of lines)
    yield { name: `${split}/metadata.jsonl`, content: await metadata.close() };
  yield {
    name: 'README.md',
    content: Buffer.from(card.write(choice, { category, filters: narrowingParts(filter) }, ctx.now())),
  };
  await reader.check();
  await recordEvent(ctx.db, ctx.now(), actor, { type: 'data_set_exported', data: { count: card.clips() } });
}
