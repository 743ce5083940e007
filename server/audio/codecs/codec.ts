import type { Block } from '../types.ts';

interface Shape {
  sampleRate: number;
  channels: number;
}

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
}

/** What a container says about its audio. For AAC the decoder has the last word on rate and channels. */
export type Codec = PcmCodec | AdpcmCodec | PacketCodec;

export interface Decoder {
  decode(packets: Buffer[]): Block | Promise<Block>;
  free?(): void;
}

export function firstHeader(codec: PacketCodec): Buffer {
  return codec.headers[0] ?? Buffer.alloc(0);
}

/** Bytes in the smallest run that decodes by itself, and the frames it gives. */
export function unitOf(codec: PcmCodec | AdpcmCodec): { bytes: number; frames: number } {
  if (codec.name === 'pcm') return { bytes: codec.bytes * codec.channels, frames: 1 };
  const perChannel = codec.blockBytes / codec.channels;
  const frames = { ima: (perChannel - 4) * 2 + 1, ima4: 64, 'ms-adpcm': (perChannel - 7) * 2 + 2 }[
    codec.name
  ];
  return { bytes: codec.blockBytes, frames: Math.floor(frames) };
}

export const isUncompressed = (codec: Codec): codec is PcmCodec | AdpcmCodec => !('headers' in codec);

/** The magnitude from which a sample counts as clipped: the largest the encoding can hold. */
export function fullScale(codec: Codec): number {
  if (codec.name === 'pcm' && codec.bytes === 1) {
    if (codec.encoding === 'ulaw') return 32124 / 32768;
    return codec.encoding === 'alaw' ? 32256 / 32768 : 127 / 128;
  }
  return 32767 / 32768;
}
