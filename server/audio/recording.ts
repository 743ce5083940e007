import { closeSync, openSync } from 'node:fs';
import { openTracks } from './containers/index.ts';
import type { Track } from './containers/track.ts';
import { checkStatedLength, decode } from './decode.ts';
import { damaged, unreadable } from './errors.ts';
import { fileSource } from './source.ts';
import type { Block, Shape } from './types.ts';

/** A clip of up to this many samples stays in memory, so that it is decoded only once. */
const MAX_CACHED_SAMPLES = 4_000_000;

export interface Recording extends Shape {
  /** There is more than one when files were joined end to end. */
  tracks: [Track, ...Track[]];
  /** The decoded audio from its start. It can be read any number of times. */
  blocks(): AsyncGenerator<Block>;
}

/** Opens a file for as long as `use` runs. `onProgress` is called for every block that is decoded. */
export async function withRecording<Result>(
  path: string,
  maxSeconds: number,
  onProgress: () => void,
  use: (recording: Recording) => Promise<Result>,
): Promise<Result> {
  const fd = openSync(path, 'r');
  try {
    const tracks = await openTracks(fileSource(fd), maxSeconds);
    await checkStatedLength(tracks, maxSeconds);
    async function* decodeAll() {
      for await (const block of decode(tracks, maxSeconds)) {
        onProgress();
        yield block;
      }
    }

    const { opening, isWhole } = await readOpening(decodeAll());
    const [first] = opening;
    if (!first && tracks[0].truncated) throw damaged('it ends before the audio starts');
    if (!first) throw unreadable('the file holds no audio');
    async function* blocks() {
      yield* isWhole ? opening : decodeAll();
    }
    return await use({ tracks, sampleRate: first.sampleRate, channels: first.channelData.length, blocks });
  } finally {
    closeSync(fd);
  }
}

/** Decodes as much as may stay in memory. For most recordings that is all of it. */
async function readOpening(blocks: AsyncIterable<Block>) {
  const opening: Block[] = [];
  let samples = 0;
  for await (const block of blocks) {
    opening.push(block);
    samples += block.channelData.length * (block.channelData[0]?.length ?? 0);
    if (samples > MAX_CACHED_SAMPLES) return { opening: opening.slice(0, 1), isWhole: false };
  }
  return { opening, isWhole: true };
}
