import { damaged, tooLarge, unreadable } from './errors.ts';

const MAX_CHANNELS = 32;
const MIN_RATE = 4000;
const MAX_RATE = 768_000;
/** This allows half an hour of 7.1 at 48 kHz, and keeps an export within the 4 GB that a WAV file can hold. */
const MAX_SAMPLES = 700_000_000;

export function checkShape(sampleRate: number, channels: number): void {
  if (!(channels >= 1 && sampleRate >= 1)) throw damaged('it declares no channels or no sample rate');
  if (channels > MAX_CHANNELS)
    throw tooLarge(`the audio has ${channels} channels; the limit is ${MAX_CHANNELS}`);
  const rateIs = `the sample rate is ${sampleRate} Hz`;
  if (sampleRate > MAX_RATE) throw tooLarge(`${rateIs}; the limit is ${MAX_RATE} Hz`);
  if (sampleRate < MIN_RATE) throw unreadable(`${rateIs}; the lowest accepted is ${MIN_RATE} Hz`);
}

export function checkLength(seconds: number, samplesPerSecond: number, maxSeconds: number): void {
  // An encoder's padding must not push a recording of exactly the limit over it.
  if (seconds > maxSeconds + 0.25) {
    const limit =
      maxSeconds >= 120 && maxSeconds % 60 === 0 ? `${maxSeconds / 60} minutes` : `${maxSeconds} s`;
    throw tooLarge(`the recording is longer than the limit of ${limit}`);
  }
  if (seconds * samplesPerSecond > MAX_SAMPLES) {
    const limit = `${MAX_SAMPLES / 1e6} million samples over all channels`;
    throw tooLarge(`the recording holds more than the limit of ${limit}`);
  }
}
