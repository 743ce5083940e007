import type { Stretch } from '#contract/regions';
import type { Block } from './types.ts';

/** Sets every sample that a stretch touches to zero. The blocks that come in are not changed. */
export async function* withMutes(blocks: AsyncIterable<Block>, mutes: Stretch[]): AsyncGenerator<Block> {
  let position = 0;
  for await (const block of blocks) {
    const { sampleRate } = block;
    const length = block.channelData[0]?.length ?? 0;
    const ranges = mutes
      .map(({ start_s, end_s }) => ({
        from: Math.max(0, Math.floor(start_s * sampleRate) - position),
        to: Math.min(length, Math.ceil(end_s * sampleRate) - position),
      }))
      .filter(({ from, to }) => from < to);
    position += length;
    const silenced = (samples: Float32Array) =>
      ranges.reduce((copy, { from, to }) => copy.fill(0, from, to), samples.slice());
    yield ranges.length ? { sampleRate, channelData: block.channelData.map(silenced) } : block;
  }
}
