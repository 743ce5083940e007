import { closeSync, openSync } from 'node:fs';
import { openTrack } from './containers/index.ts';
import type { Track } from './containers/track.ts';
import { decode } from './decode.ts';
import { damaged, unreadable } from './errors.ts';
import { fileSource } from './source.ts';
import type { Block } from './types.ts';

/** Up to this many samples stay in memory, which saves a short clip a second decoding. */
const KEPT_SAMPLES = 4_000_000;

export interface Recording {
  track: Track;
  sampleRate: number;
  channels: number;
  /** The decoded audio from its start, as often as needed. */
  blocks(): AsyncGenerator<Block>;
}

export async function withRecording<Result>(
  path: string,
  maxSeconds: number,
  onProgress: () => void,
  use: (recording: Recording) => Promise<Result>,
): Promise<Result> {
  const fd = openSync(path, 'r');
  let unread: AsyncGenerator<Block> | undefined;
  try {
    const track = openTrack(fileSource(fd));
    unread = decode(track, maxSeconds);
    const opening = await unread.next();
    if (opening.done) {
      throw track.truncated
        ? damaged('it ends before the audio starts')
        : unreadable('the file holds no audio');
    }
    const first = opening.value;
    let kept: Block[] | undefined;
    async function* resume(rest: AsyncGenerator<Block>) {
      yield first;
      yield* rest;
    }
    async function* blocks() {
      if (kept) return yield* kept;
      const stream = unread ? resume(unread) : decode(track, maxSeconds);
      unread = undefined;
      const seen: Block[] = [];
      let samples = 0;
      for await (const block of stream) {
        samples += block.channelData.length * (block.channelData[0]?.length ?? 0);
        if (samples <= KEPT_SAMPLES) seen.push(block);
        onProgress();
        yield block;
      }
      if (samples <= KEPT_SAMPLES) kept = seen;
    }
    return await use({ track, sampleRate: first.sampleRate, channels: first.channelData.length, blocks });
  } finally {
    closeSync(fd);
    await unread?.return(undefined);
  }
}
