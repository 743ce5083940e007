import { type Codec, type FixedRateCodec, unitOf } from '../codecs/codec.ts';
import { damaged } from '../errors.ts';
import { checkShape } from '../limits.ts';
import { pieces, type Source } from '../source.ts';
import type { AudioFormat } from '../types.ts';

/** The audio of a file, still encoded. */
export interface Track {
  format: AudioFormat;
  codec: Codec;
  packets(): Iterable<Buffer> | AsyncIterable<Buffer>;
  /** The offset at which this file ends. Another file may have been joined on there. */
  end: number;
  /** The length, if it is known without decoding. */
  seconds?: number;
  /** The part of the decoded audio to keep. The rest is the encoder's priming and padding, or was edited out. */
  trim?: { start: number; seconds: number };
  /** The speaker positions, as WAVE_FORMAT_EXTENSIBLE gives them. */
  channelMask?: number;
  truncated: boolean;
  /** Whether browsers play this container and codec, and know its length. */
  playable: boolean;
  /** Set for an MP3 in which a browser would not seek accurately. */
  needsIndex?: boolean;
}

export const format = (ext: string, mime: string): AudioFormat => ({ ext, mime });

export function bytesPerSecond(codec: FixedRateCodec): number {
  checkShape(codec.sampleRate, codec.channels);
  const { bytes, frames } = unitOf(codec);
  if (bytes < 1 || (codec.name !== 'pcm' && frames < 2)) throw damaged('its block size is impossible');
  return (codec.sampleRate * bytes) / frames;
}

/** The fields of a track whose audio is one run of PCM frames or ADPCM blocks. */
export function fixedRateAudio(codec: FixedRateCodec, data: Source) {
  const seconds = data.size / bytesPerSecond(codec);
  return { codec, seconds, packets: () => pieces(data, unitOf(codec).bytes) };
}
