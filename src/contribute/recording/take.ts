import { levelFlags } from '#contract/audio/flags';
import { Levels } from '#contract/audio/levels';
import { Loudness } from '#contract/audio/loudness';
import type { Requirements } from '#contract/api/categories';
import { contributionLimits, type Measures, missedRequirements } from '#contract/contributing';
import { encodeWav, FULL_SCALE } from './wav.ts';

/** A recording that has been made or chosen, and not yet sent. */
export interface Take {
  file: File;
  /** These are missing for a file that this browser cannot decode. The server may still be able to. */
  measured?: Measures & { levels: Levels };
}

function measure(channels: Float32Array[], rate: number) {
  const [levels, loudness] = [new Levels(FULL_SCALE), new Loudness(rate, channels.length)];
  levels.push(channels);
  loudness.push(channels);
  return { levels, duration_s: levels.frames / rate, loudness_lufs: loudness.integrated() };
}

export const takeOfSamples = (samples: Float32Array, sample_rate: number): Take => ({
  file: encodeWav(samples, sample_rate),
  measured: { ...measure([samples], sample_rate), sample_rate },
});

/** A browser decodes a whole file into memory, so a larger one is left to the server. */
const DECODED_BYTES = 10 * 2 ** 20;
const DECODED_RATE = 48_000;

/** The file is sent as it is. The browser resamples what it decodes, so only the server learns its sample rate. */
export async function takeOfFile(file: File): Promise<Take> {
  if (file.size > DECODED_BYTES) return { file };
  try {
    const decoded = await new OfflineAudioContext(1, 1, DECODED_RATE).decodeAudioData(
      await file.arrayBuffer(),
    );
    const channels = Array.from({ length: decoded.numberOfChannels }, (_, index) =>
      decoded.getChannelData(index),
    );
    return { file, measured: measure(channels, DECODED_RATE) };
  } catch {
    return { file };
  }
}

/** Judges a take by the server's own rules. With a `refusal` it cannot be sent, and with `warnings` it still can. */
export function judge({ file, measured }: Take, requirements: Requirements, minSeconds: number) {
  if (file.size > contributionLimits.audioBytes) return { refusal: 'too_large' as const, warnings: [] };
  if (!measured) return { warnings: [] };
  const flags = levelFlags(measured.levels, measured.duration_s, minSeconds);
  // A take that is over at once has had no time for any sound, so its length is the better thing to name.
  const refusal = (['too_short', 'silent'] as const).find((flag) => flags.includes(flag));
  if (refusal) return { refusal, warnings: [] };
  return {
    warnings: [...flags.filter((flag) => flag === 'clipped'), ...missedRequirements(requirements, measured)],
  };
}
