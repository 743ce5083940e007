import { toChannels } from './mix.ts';
import { Resampler } from './resample.ts';
import type { Block } from './types.ts';
import { writeWav } from './wavWriter.ts';

const MAX_BYTES = 100_000_000;
const [MIN_RATE, MAX_RATE] = [8000, 96_000];

interface Shape {
  sampleRate: number;
  channels: number;
}

type Blocks = AsyncIterable<Block> | Iterable<Block>;

export const isPlayableShape = ({ sampleRate, channels }: Shape) =>
  channels <= 2 && sampleRate >= MIN_RATE && sampleRate <= MAX_RATE;

/** As near the original as the size allows: stereo is given up first, then the rate. */
export function renditionShape(original: Shape, seconds: number): Shape {
  const best = Math.max(MIN_RATE, Math.min(48000, original.sampleRate));
  const fits = (rate: number, channels: number) => seconds * rate * channels * 2 <= MAX_BYTES;
  if (original.channels === 2 && fits(best, 2)) return { sampleRate: best, channels: 2 };
  const sampleRate = [best, 32000, 24000, 16000].find((rate) => rate <= best && fits(rate, 1));
  return { sampleRate: sampleRate ?? MIN_RATE, channels: 1 };
}

async function* convert(blocks: Blocks, fromRate: number, { sampleRate, channels }: Shape) {
  const resamplers = Array.from({ length: channels }, () => new Resampler(fromRate, sampleRate));
  for await (const block of blocks) {
    const mixed = toChannels(block.channelData, channels);
    yield { sampleRate, channelData: mixed.map((samples, i) => resamplers[i]?.push(samples) ?? samples) };
  }
  yield { sampleRate, channelData: resamplers.map((resampler) => resampler.flush()) };
}

export async function writeRendition(path: string, blocks: Blocks, original: Shape, seconds: number) {
  const shape = renditionShape(original, seconds);
  await writeWav(path, { ...shape, bits: 16 }, convert(blocks, original.sampleRate, shape));
  return { ext: 'wav', mime: 'audio/wav' };
}
