import type { Playback } from './Playback.ts';
import { sampleRate, type Spectrum } from './spectrum.ts';

/** A browser decodes a file whole, so a longer recording is drawn only on request. */
export const drawnUpToSeconds = 120;

const spectra = new WeakMap<Playback, Promise<Spectrum>>();
const finished = new WeakMap<Playback, Spectrum>();
let decoder: OfflineAudioContext | undefined;
let worker: Worker | undefined;
let lastJob: Promise<unknown> = Promise.resolve();

function inWorker(channels: Float32Array<ArrayBuffer>[]) {
  return new Promise<Spectrum>((resolve, reject) => {
    worker ??= new Worker(new URL('./spectrumWorker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => {
      worker?.terminate();
      worker = undefined;
      reject(new Error(event.message));
    };
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage(channels, [port2, ...channels.map(({ buffer }) => buffer)]);
  });
}

async function compute(playback: Playback) {
  const bytes = await playback.bytes();
  // One at a time, so that only one recording is ever held decoded.
  const job = lastJob.then(async () => {
    if (!playback.media.src) throw new Error('The audio was released.');
    decoder ??= new OfflineAudioContext(1, 1, sampleRate);
    const audio = await decoder.decodeAudioData(bytes);
    return inWorker(
      Array.from({ length: audio.numberOfChannels }, (_, n) => audio.getChannelData(n).slice()),
    );
  });
  lastJob = job.catch(() => undefined);
  finished.set(playback, await job);
  return job;
}

export const cachedSpectrum = (playback: Playback) => finished.get(playback);

/** Decodes and analyses off the main thread, once for each playback unless it fails. */
export function loadSpectrum(playback: Playback) {
  let spectrum = spectra.get(playback);
  if (!spectrum) {
    spectra.set(playback, (spectrum = compute(playback)));
    spectrum.catch(() => spectra.delete(playback));
  }
  return spectrum;
}
