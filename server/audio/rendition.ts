import { mixDown, MixMeter } from './mix.ts';
import type { Recording } from './recording.ts';
import { remuxMp3 } from './remux.ts';
import { Resampler } from './resample.ts';
import type { Shape } from './types.ts';
import { writeWav } from './wavWriter.ts';

const MAX_BYTES = 100_000_000;
const MIN_PLAYABLE_RATE = 8000;
const MAX_PLAYABLE_RATE = 96_000;

/** Whether browsers can play the original file, given how long its audio turned out to be. */
function isPlayable({ tracks, sampleRate, channels }: Recording, seconds: number): boolean {
  const [track] = tracks;
  if (tracks.length > 1 || !track.playable || track.truncated) return false;
  // A browser shows the length that the headers state, whatever the audio holds.
  const statedSeconds = Number.isFinite(track.trim?.seconds) ? track.trim?.seconds : track.seconds;
  if (Math.abs((statedSeconds ?? seconds) - seconds) >= 0.25) return false;
  return channels <= 2 && sampleRate >= MIN_PLAYABLE_RATE && sampleRate <= MAX_PLAYABLE_RATE;
}

/** As near the original as the size allows: stereo is given up first, then the rate. */
export function renditionShape(original: Shape, seconds: number): Shape {
  const bestRate = Math.max(MIN_PLAYABLE_RATE, Math.min(48000, original.sampleRate));
  const fits = (rate: number, channels: number) => seconds * rate * channels * 2 <= MAX_BYTES;
  if (original.channels === 2 && fits(bestRate, 2)) return { sampleRate: bestRate, channels: 2 };
  const sampleRate = [bestRate, 32000, 24000, 16000].find((rate) => rate <= bestRate && fits(rate, 1));
  return { sampleRate: sampleRate ?? MIN_PLAYABLE_RATE, channels: 1 };
}

async function* convert(recording: Recording, shape: Shape, mix: (channels: Float32Array[]) => Float32Array) {
  const { sampleRate, channels } = shape;
  const resamplers = Array.from({ length: channels }, () => new Resampler(recording.sampleRate, sampleRate));
  for await (const { channelData } of recording.blocks()) {
    const mixed = channels < recording.channels ? [mix(channelData)] : channelData;
    yield { sampleRate, channelData: mixed.map((samples, i) => resamplers[i]?.push(samples) ?? samples) };
  }
  yield { sampleRate, channelData: resamplers.map((resampler) => resampler.flush()) };
}

/** Writes a 16-bit WAV file that every browser can play. */
export async function writeRendition(recording: Recording, path: string, seconds: number) {
  const shape = { ...renditionShape(recording, seconds), bits: 16 as const };
  const meter = new MixMeter();
  function average(channels: Float32Array[]) {
    meter.push(channels);
    return mixDown(channels);
  }
  await writeWav(path, shape, convert(recording, shape, average));
  // The average is usually good enough, and trying it first saves decoding the recording once more.
  const weights = meter.betterWeights();
  if (weights) {
    const weightedSum = (channels: Float32Array[]) => mixDown(channels, weights);
    await writeWav(path, shape, convert(recording, shape, weightedSum));
  }
  return { ext: 'wav', mime: 'audio/wav' };
}

/** Writes a file for browsers, unless they can play the original and seek in it. */
export async function renditionIfNeeded(recording: Recording, path: string, seconds: number) {
  if (!isPlayable(recording, seconds)) return writeRendition(recording, path, seconds);
  const [track] = recording.tracks;
  return track.needsIndex ? remuxMp3(track, path) : null;
}
