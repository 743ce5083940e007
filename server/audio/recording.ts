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

/** Opens a file for as long as `use` runs. `onProgress` is called for every block that is read. */
export async function withRecording<Result>(
  path: string,
  maxSeconds: number,
  onProgress: () => void,
  use: (recording: Recording) => Promise<Result>,
): Promise<Result> {
  const fd = openSync(path, 'r');
  let firstPass: AsyncGenerator<Block> | undefined;
  try {
    const tracks = await openTracks(fileSource(fd), maxSeconds);
    await checkStatedLength(tracks, maxSeconds);
    // Only decoded audio shows the true rate and channel count, so the first block is decoded now.
    firstPass = decode(tracks, maxSeconds);
    const { done, value: first } = await firstPass.next();
    if (done && tracks[0].truncated) throw damaged('it ends before the audio starts');
    if (done) throw unreadable('the file holds no audio');

    // The first pass goes on from that block. A later one replays the cache if that holds it all, or decodes again.
    let nextPass: AsyncIterable<Block> | Block[] = prepend(first, firstPass);
    async function* blocks() {
      const pass = nextPass;
      nextPass = decode(tracks, maxSeconds);
      const cache: Block[] = [];
      let samples = 0;
      for await (const block of pass) {
        samples += block.channelData.length * (block.channelData[0]?.length ?? 0);
        if (samples <= MAX_CACHED_SAMPLES) cache.push(block);
        else cache.length = 0;
        onProgress();
        yield block;
      }
      if (samples <= MAX_CACHED_SAMPLES) nextPass = cache;
    }
    return await use({ tracks, sampleRate: first.sampleRate, channels: first.channelData.length, blocks });
  } finally {
    closeSync(fd);
    // This frees the decoder if `use` left it open.
    await firstPass?.return(undefined);
  }
}

async function* prepend(first: Block, rest: AsyncIterable<Block>) {
  yield first;
  yield* rest;
}
