import { AudioError, damaged, unreadable } from './errors.ts';

const MAX_CHANNELS = 32;
const MIN_RATE = 4000;
const MAX_RATE = 768_000;
/** This allows half an hour of 7.1 at 48 kHz, and keeps an export within the 4 GB that a WAV file can hold. */
const MAX_SAMPLES = 700_000_000;

export function checkShape(sampleRate: number, channels: number): void {
  if (!(channels >= 1 && sampleRate >= 1)) throw damaged('it declares no channels or no sample rate');
  if (channels > MAX_CHANNELS) {
    throw new AudioError('too_large', `the audio has ${channels} channels; the limit is ${MAX_CHANNELS}`);
  }
  if (sampleRate > MAX_RATE) {
    throw new AudioError('too_large', `the sample rate is ${sampleRate} Hz; the limit is ${MAX_RATE} Hz`);
  }
  if (sampleRate < MIN_RATE) {
    throw unreadable(`the sample rate is ${sampleRate} Hz; the lowest accepted is ${MIN_RATE} Hz`);
  }
}

export function checkLength(seconds: number, samplesPerSecond: number, maxSeconds: number): void {
  // An encoder's padding must not push a recording of exactly the limit over it.
  if (seconds > maxSeconds + 0.25) {
    const limit =
      maxSeconds >= 120 && maxSeconds % 60 === 0 ? `${maxSeconds / 60} minutes` : `${maxSeconds} s`;
    throw new AudioError('too_large', `the recording is longer than the limit of ${limit}`);
  }
  if (seconds * samplesPerSecond > MAX_SAMPLES) {
    throw new AudioError(
      'too_large',
      `the recording holds more than the limit of ${MAX_SAMPLES / 1e6} million samples over all channels`,
    );
  }
}
