import type { Recording } from './recording.ts';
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

export async function toWav(recording: Recording, outPath: string, bits16: boolean): Promise<void> {
  const { sampleRate, channels, tracks } = recording;
  const bits = bits16 ? 16 : await exactBits(recording);
  const { channelMask } = tracks[0];
  await writeWav(outPath, { sampleRate, channels, bits, channelMask }, recording.blocks());
}
