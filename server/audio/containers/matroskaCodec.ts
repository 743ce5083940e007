import { alacCodec } from '../codecs/aac.ts';
import type { Codec } from '../codecs/codec.ts';
import { flacCodec, opusCodec, opusHead, vorbisCodec } from '../codecs/xiph.ts';
import { unsupported } from '../errors.ts';

export interface TrackEntry {
  number?: number;
  type?: number;
  codecId: string;
  codecPrivate: Buffer;
  sampleRate: number;
  channels: number;
  bits: number;
  /** Bytes that the muxer stripped from the start of every packet. */
  prefix?: Buffer;
}

/** Splits data that starts with a count and Xiph-laced sizes. */
export function splitXiph(data: Buffer): Buffer[] {
  let at = 1;
  const sizes = Array.from({ length: data.readUInt8() }, () => {
    let size = 0;
    do size += data.readUInt8(at);
    while (data.readUInt8(at++) === 255);
    return size;
  });
  return [...sizes, data.length].map((size) => data.subarray(at, (at += size)));
}

export function matroskaCodec({ codecId, codecPrivate, sampleRate, channels, bits }: TrackEntry): Codec {
  if (codecId === 'A_OPUS') return opusCodec(codecPrivate.length ? codecPrivate : opusHead(channels));
  if (codecId === 'A_FLAC') return flacCodec(codecPrivate.subarray(8));
  if (codecId === 'A_ALAC') return alacCodec(codecPrivate);
  if (codecId === 'A_AAC') return { name: 'aac', sampleRate, channels, headers: [codecPrivate] };
  if (codecId.startsWith('A_MPEG/L')) return { name: 'mpeg', sampleRate, channels, headers: [] };
  if (codecId === 'A_VORBIS') {
    const [identification = Buffer.alloc(0), , setup = Buffer.alloc(0)] = splitXiph(codecPrivate);
    return vorbisCodec(identification, setup);
  }
  if (!codecId.startsWith('A_PCM/')) throw unsupported(codecId.replace(/^A_/, ''));
  const encoding = codecId.includes('FLOAT') ? 'float' : bits === 8 ? 'uint' : 'int';
  return { name: 'pcm', encoding, bytes: bits / 8, bigEndian: codecId.endsWith('BIG'), sampleRate, channels };
}
