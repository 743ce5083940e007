import { getPriority, setPriority } from 'node:os';
import { peakOf } from '#contract/audio/levels';
import type { Recording } from '../recording.ts';
import type { ScoredWindow } from '../types.ts';
import { loadModel } from './runtime.ts';
import { MODEL_RATE, readStretches } from './stretches.ts';

/** The model takes 0.975 s at a time. Each window overlaps the one before it by half. */
const WINDOW = 15_600;
const HOP = WINDOW / 2;

/** The model takes a quiet recording for silence, so one is turned up to this peak, by at most 50 dB. */
const LOWEST_PEAK = 0.5;
const MOST_GAIN = 316;
const gainFor = (peak: number) =>
  peak > 1 ? 1 / peak : Math.min(Math.max(LOWEST_PEAK / peak, 1), MOST_GAIN);

/** Where each window starts. The last one ends with the audio, so that nothing is left out. */
function windowStarts(length: number) {
  const last = Math.max(0, length - WINDOW);
  return Array.from({ length: Math.ceil(last / HOP) + 1 }, (_, i) => Math.min(i * HOP, last));
}

async function start(model: Uint8Array) {
  // This lets requests go first. Only on Linux does a thread have a priority of its own.
  if (process.platform === 'linux') setPriority(Math.min(getPriority() + 5, 19));
  const score = await loadModel(model);
  return async (recording: Recording, seconds: number, onProgress: () => void) => {
    const stretches = await readStretches(recording, seconds);
    const gain = gainFor(Math.max(...stretches.map(({ samples }) => peakOf(samples))));
    const windows: ScoredWindow[] = [];
    for (const { start_s, samples } of stretches)
      for (const from of windowStarts(samples.length)) {
        const part = samples.subarray(from, from + WINDOW);
        const window = new Float32Array(WINDOW);
        window.set(part.map((sample) => sample * gain));
        windows.push({
          start_s: start_s + from / MODEL_RATE,
          end_s: start_s + (from + part.length) / MODEL_RATE,
          scores: await score(window),
        });
        onProgress();
      }
    return windows;
  };
}

let started: ReturnType<typeof start> | undefined;

/** Returns the function that runs the model over a recording. The model is loaded once, and stays in this thread. */
export const classifier = (model: Uint8Array) => (started ??= start(model));
