import { fullScale } from './codecs/codec.ts';
import { Fingerprinter } from './fingerprint/fingerprinter.ts';
import { Levels } from './measure/levels.ts';
import { Loudness } from './measure/loudness.ts';
import type { Recording } from './recording.ts';
import { isPlayableShape, writeRendition } from './rendition.ts';
import type { AudioFlag, AudioLimits, Inspection } from './types.ts';

const SILENT_BELOW_DBFS = -60;
const CLIPPED_ABOVE_DBFS = 1;
const CLIPPED_SHARE = 0.01;

const rounded = (value: number | null) =>
  value !== null && Number.isFinite(value) ? Math.round(value * 100) / 100 || 0 : null;

export async function inspect(
  recording: Recording,
  renditionPath: string,
  limits: AudioLimits,
): Promise<Inspection> {
  const { track, sampleRate, channels } = recording;
  const levels = new Levels(fullScale(track.codec));
  const loudness = new Loudness(sampleRate, channels, track.channelMask);
  const fingerprinter = new Fingerprinter(sampleRate);
  for await (const { channelData } of recording.blocks()) {
    levels.push(channelData);
    loudness.push(channelData);
    fingerprinter.push(channelData);
  }

  const seconds = levels.frames / sampleRate;
  const peak = 20 * Math.log10(levels.peak);
  const flags: AudioFlag[] = [];
  if (peak < SILENT_BELOW_DBFS) flags.push('silent');
  if (peak > CLIPPED_ABOVE_DBFS || levels.clippedShare >= CLIPPED_SHARE) flags.push('clipped');
  if (seconds < limits.minSeconds) flags.push('too_short');
  if (track.truncated) flags.push('truncated');

  // A browser shows the length that the headers state, whatever the audio holds.
  const stated = Number.isFinite(track.window?.seconds) ? track.window?.seconds : track.seconds;
  const lengthIsTrue = Math.abs((stated ?? seconds) - seconds) < 0.25;
  const playable = track.playable && !track.truncated && lengthIsTrue && isPlayableShape(recording);
  return {
    format: track.format,
    duration_s: Math.round(seconds * 1000) / 1000,
    sample_rate: sampleRate,
    channels,
    peak_dbfs: rounded(peak),
    rms_dbfs: rounded(10 * Math.log10(levels.meanSquare)),
    loudness_lufs: rounded(loudness.integrated()),
    flags,
    peaks: levels.waveform(),
    rendition: playable ? null : await writeRendition(renditionPath, recording.blocks(), recording, seconds),
    fingerprint: flags.includes('silent') ? null : fingerprinter.finish(),
  };
}
