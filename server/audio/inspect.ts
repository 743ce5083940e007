import { levelFlags, toDbfs } from '#contract/audio/flags';
import { Levels } from '#contract/audio/levels';
import { Loudness } from '#contract/audio/loudness';
import { fullScale } from './codecs/codec.ts';
import { Fingerprinter } from './fingerprint/fingerprinter.ts';
import type { Recording } from './recording.ts';
import { renditionIfNeeded } from './rendition.ts';
import type { AudioFlag, AudioLimits, Inspection } from './types.ts';

/** Rounds to two decimals. The level of digital silence, minus infinity, becomes null. */
const rounded = (level: number | null) =>
  level !== null && Number.isFinite(level) ? Math.round(level * 100) / 100 || 0 : null;

/** Measures, flags and fingerprints a recording, and writes a rendition if browsers need one. */
export async function inspect(
  recording: Recording,
  renditionPath: string,
  limits: AudioLimits,
): Promise<Inspection> {
  const { tracks, sampleRate, channels } = recording;
  const { codec, channelMask, format } = tracks[0];
  const levels = new Levels(fullScale(codec));
  const loudness = new Loudness(sampleRate, channels, channelMask);
  const fingerprinter = new Fingerprinter(sampleRate);
  for await (const { channelData } of recording.blocks()) {
    levels.push(channelData);
    loudness.push(channelData);
    fingerprinter.push(channelData);
  }

  const seconds = levels.frames / sampleRate;
  const flags: AudioFlag[] = levelFlags(levels, seconds, limits.minSeconds);
  if (tracks.some((track) => track.truncated)) flags.push('truncated');

  return {
    format,
    duration_s: Math.round(seconds * 1000) / 1000,
    sample_rate: sampleRate,
    channels,
    peak_dbfs: rounded(toDbfs(levels.peak)),
    rms_dbfs: rounded(toDbfs(levels.rms)),
    loudness_lufs: rounded(loudness.integrated()),
    flags,
    peaks: levels.waveform(),
    rendition: await renditionIfNeeded(recording, renditionPath, seconds),
    fingerprint: flags.includes('silent') ? null : fingerprinter.finish(),
  };
}
