import { type AdpcmCodec, type Codec, type PcmCodec, unitOf } from '../codecs/codec.ts';
import { damaged } from '../errors.ts';
import { checkShape } from '../limits.ts';
import { pieces, type Source } from '../source.ts';
import type { AudioFormat } from '../types.ts';

/** The audio of a file, still encoded. `truncated` and `playable` are final once `packets` has run out. */
export interface Track {
  format: AudioFormat;
  codec: Codec;
  /** A codec among the packets starts a new stream, as in a chained Ogg file. */
  packets(): Iterable<Buffer | Codec>;
  /** The length as far as it is known without decoding. */
  seconds?: number;
  /** The part of the decoded audio that is not the encoder's priming or padding. */
  window?: { start: number; seconds: number };
  /** WAVE_FORMAT_EXTENSIBLE's speaker positions. */
  channelMask?: number;
  truncated: boolean;
  /** Browsers play this container and codec, know its length and seek in it. */
  playable: boolean;
}

export const format = (ext: string, mime: string): AudioFormat => ({ ext, mime, isWav: ext === 'wav' });

/** The fields of a track whose audio is one run of PCM frames or ADPCM blocks. */
export function plainRun(codec: PcmCodec | AdpcmCodec, data: Source) {
  checkShape(codec.sampleRate, codec.channels);
  const unit = unitOf(codec);
  if (unit.bytes < 1 || (codec.name !== 'pcm' && unit.frames < 2))
    throw damaged('its block size is impossible');
  return {
    codec,
    packets: () => pieces(data, unit.bytes),
    seconds: (Math.floor(data.size / unit.bytes) * unit.frames) / codec.sampleRate,
  };
}
