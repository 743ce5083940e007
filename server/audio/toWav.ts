import { mixDown, MixMeter } from './mix.ts';
import { withMutes } from './mute.ts';
import type { Recording } from './recording.ts';
import { faithful, Resampler } from './resample.ts';
import type { Block, WavOptions } from './types.ts';
import { type WavBits, writeWav } from './wavWriter.ts';

function fitsExactly(samples: Float32Array, bits: number): boolean {
  const scale = 2 ** (bits - 1);
  for (let i = 0; i < samples.length; i++) {
    const value = (samples[i] ?? 0) * scale;
    if (value !== Math.floor(value) || value >= scale || value < -scale) return false;
  }
  return true;
}

/** The smallest sample size that holds every decoded value exactly. */
async function exactBits(recording: Recording): Promise<WavBits> {
  let bits: WavBits = 16;
  for await (const { channelData } of recording.blocks()) {
    if (bits === 16 && !channelData.every((samples) => fitsExactly(samples, 16))) bits = 24;
    if (bits === 24 && !channelData.every((samples) => fitsExactly(samples, 24))) return 32;
  }
  return bits;
}

/** Reads the audio twice: first to find out whether its channels would cancel, and then to mix them. */
async function* mixedDown(read: () => AsyncIterable<Block>): AsyncGenerator<Block> {
  const meter = new MixMeter();
  for await (const { channelData } of read()) meter.push(channelData);
  const weights = meter.betterWeights();
  for await (const { channelData, sampleRate } of read())
    yield { sampleRate, channelData: [mixDown(channelData, weights)] };
}

/** The result is as long as the input, to the nearest sample. */
async function* resampled(blocks: AsyncIterable<Block>, from: number, to: number): AsyncGenerator<Block> {
  const resamplers: Resampler[] = [];
  let [read, written] = [0, 0];
  for await (const block of blocks) {
    const channelData = block.channelData.map((samples, channel) =>
      (resamplers[channel] ??= new Resampler(from, to, faithful)).push(samples),
    );
    read += block.channelData[0]?.length ?? 0;
    written += channelData[0]?.length ?? 0;
    yield { sampleRate: to, channelData };
  }
  const remaining = Math.max(1, Math.round((read * to) / from)) - written;
  yield {
    sampleRate: to,
    channelData: resamplers.map((resampler) => resampler.flush().subarray(0, remaining)),
  };
}

export async function toWav(recording: Recording, outPath: string, options: WavOptions): Promise<void> {
  const { bits16, rate = recording.sampleRate, mono, mutes = [] } = options;
  const channels = mono ? 1 : recording.channels;
  const bits = bits16 ? 16 : await exactBits(recording);
  // Muting comes first, so that the resampler's filter cannot spread a muted sound into the samples beside it.
  const read = () => withMutes(recording.blocks(), mutes);
  let blocks = channels < recording.channels ? mixedDown(read) : read();
  // The filter also rings into the silence, which is therefore muted once more.
  if (rate !== recording.sampleRate) blocks = withMutes(resampled(blocks, recording.sampleRate, rate), mutes);
  const { channelMask } = recording.tracks[0];
  await writeWav(outPath, { sampleRate: rate, channels, bits, channelMask }, blocks);
}
