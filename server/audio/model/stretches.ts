import { concatenate } from '#contract/audio/samples';
import { mixDown, MixMeter } from '../mix.ts';
import type { Recording } from '../recording.ts';
import { Resampler } from '../resample.ts';

export const MODEL_RATE = 16_000;

/** A recording that is longer than these stretches together, which is two minutes, is sampled. */
const MOST_STRETCHES = 24;
const STRETCH_SECONDS = 5;

/** A part of a recording, as the model takes it: in mono, at its rate. */
export interface Stretch {
  start_s: number;
  samples: Float32Array;
}

/** Chooses the whole of a short recording, or evenly spaced stretches of a long one, from its start to its end. */
function chooseStretches(seconds: number) {
  if (seconds <= MOST_STRETCHES * STRETCH_SECONDS) return [{ start_s: 0, end_s: seconds }];
  const step = (seconds - STRETCH_SECONDS) / (MOST_STRETCHES - 1);
  return Array.from({ length: MOST_STRETCHES }, (_, i) => ({
    start_s: i * step,
    end_s: i * step + STRETCH_SECONDS,
  }));
}

async function read(recording: Recording, seconds: number, mix: (channels: Float32Array[]) => Float32Array) {
  const { sampleRate } = recording;
  const stretches = chooseStretches(seconds).map(({ start_s, end_s }) => ({
    start_s,
    from: Math.round(start_s * sampleRate),
    to: Math.round(end_s * sampleRate),
    resampler: new Resampler(sampleRate, MODEL_RATE),
    pieces: [] as Float32Array[],
  }));
  let position = 0;
  for await (const { channelData } of recording.blocks()) {
    const end = position + (channelData[0]?.length ?? 0);
    for (const { from, to, resampler, pieces } of stretches) {
      if (from >= end || to <= position) continue;
      const inside = channelData.map((all) => all.slice(Math.max(0, from - position), to - position));
      pieces.push(resampler.push(mix(inside)));
    }
    position = end;
  }
  return stretches.map(({ start_s, resampler, pieces }) => ({
    start_s,
    samples: concatenate([...pieces, resampler.flush()]),
  }));
}

/** Reads the parts of a recording that the model hears. It reads them again if averaging the channels lost sound. */
export async function readStretches(recording: Recording, seconds: number): Promise<Stretch[]> {
  const meter = new MixMeter();
  const averaged = await read(recording, seconds, (channels) => {
    meter.push(channels);
    return mixDown(channels);
  });
  const weights = meter.betterWeights();
  return weights ? read(recording, seconds, (channels) => mixDown(channels, weights)) : averaged;
}
