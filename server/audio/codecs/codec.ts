import type { Block, Shape } from '../types.ts';

export interface PcmCodec extends Shape {
  name: 'pcm';
  encoding: 'int' | 'uint' | 'float' | 'alaw' | 'ulaw';
  bytes: number;
  bigEndian?: boolean;
}

export interface AdpcmCodec extends Shape {
  name: 'ima' | 'ima4' | 'ms-adpcm';
  blockBytes: number;
}

export interface PacketCodec extends Shape {
  name: 'aac' | 'alac' | 'amr' | 'flac' | 'mpeg' | 'opus' | 'vorbis';
  /** The codec's own set-up packets. */
  headers: Buffer[];
  /** Bits in a sample, for FLAC. */
  bits?: number;
}

/** A codec that takes the same number of bytes for every second. */
export type FixedRateCodec = PcmCodec | AdpcmCodec;

/** What a container says about its audio. For AAC the decoder has the last word on rate and channels. */
export type Codec = FixedRateCodec | PacketCodec;

export interface Decoder {
  decode(packets: Buffer[]): Block | Promise<Block>;
  free?(): void;
}

export function firstHeader(codec: PacketCodec): Buffer {
  return codec.headers[0] ?? Buffer.alloc(0);
}

/** The size in bytes of the smallest run that decodes by itself, and the number of frames that it gives. */
export function unitOf(codec: FixedRateCodec): { bytes: number; frames: number } {
  if (codec.name === 'pcm') return { bytes: codec.bytes * codec.channels, frames: 1 };
  const perChannel = codec.blockBytes / codec.channels;
  // A block's header holds its first one or two samples, and each byte after the header holds two more.
  const frames = { ima: 1 + (perChannel - 4) * 2, ima4: 64, 'ms-adpcm': 2 + (perChannel - 7) * 2 };
  return { bytes: codec.blockBytes, frames: Math.floor(frames[codec.name]) };
}

export const isFixedRate = (codec: Codec): codec is FixedRateCodec => !('headers' in codec);

/** The magnitude from which a sample counts as clipped: the largest the encoding can hold. */
export function fullScale(codec: Codec): number {
  if (codec.name === 'pcm' && codec.bytes === 1) {
    if (codec.encoding === 'ulaw') return 32124 / 32768;
    return codec.encoding === 'alaw' ? 32256 / 32768 : 127 / 128;
  }
  const bits = codec.name === 'flac' ? Math.min(16, codec.bits ?? 16) : 16;
  return 1 - 2 ** (1 - bits);
}
