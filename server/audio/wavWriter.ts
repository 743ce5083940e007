import { open, rm } from 'node:fs/promises';
import type { Block, Shape } from './types.ts';

/** 32 stands for floating point. */
export type WavBits = 16 | 24 | 32;

interface WavShape extends Shape {
  bits: WavBits;
  channelMask?: number;
}

const SUBFORMAT_GUID_TAIL = Buffer.from('000000001000800000aa00389b71', 'hex');

function wavHeader({ sampleRate, channels, bits, ...shape }: WavShape, dataBytes: number): Buffer {
  // Mono and stereo need no layout, and many loaders read only the plain header.
  const channelMask = channels > 2 ? shape.channelMask : undefined;
  const tag = bits === 32 ? 3 : 1;
  const formatBytes = channelMask ? 40 : 16;
  const header = Buffer.alloc(28 + formatBytes);
  header.write('RIFF');
  header.writeUInt32LE(header.length - 8 + dataBytes + (dataBytes % 2), 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(formatBytes, 16);
  header.writeUInt16LE(channelMask ? 0xfffe : tag, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(sampleRate, 24);
  header.writeUInt32LE((sampleRate * channels * bits) / 8, 28);
  header.writeUInt16LE((channels * bits) / 8, 32);
  header.writeUInt16LE(bits, 34);
  if (channelMask) {
    header.writeUInt16LE(22, 36);
    header.writeUInt16LE(bits, 38);
    header.writeUInt32LE(channelMask, 40);
    header.writeUInt16LE(tag, 44);
    header.set(SUBFORMAT_GUID_TAIL, 46);
  }
  header.write('data', header.length - 8);
  header.writeUInt32LE(dataBytes, header.length - 4);
  return header;
}

function interleave(channels: Float32Array[], bits: WavBits): Uint8Array {
  const width = bits / 8;
  const step = width * channels.length;
  const length = channels[0]?.length ?? 0;
  const view = new DataView(new ArrayBuffer(length * step));
  const scale = 2 ** (bits - 1);
  channels.forEach((samples, channel) => {
    for (let i = 0, at = channel * width; i < length; i++, at += step) {
      const sample = samples[i] ?? 0;
      const value = Math.max(-scale, Math.min(scale - 1, Math.floor(sample * scale + 0.5)));
      if (bits === 32) view.setFloat32(at, sample, true);
      else view.setInt16(at, value, true);
      if (bits === 24) view.setInt8(at + 2, value >> 16);
    }
  });
  return new Uint8Array(view.buffer);
}

/** A 16-bit WAV file. */
export function encodeWav(channels: Float32Array[], sampleRate: number): Uint8Array {
  const data = interleave(channels, 16);
  return Buffer.concat([wavHeader({ sampleRate, channels: channels.length, bits: 16 }, data.length), data]);
}

/** Streams blocks into a WAV file, which is removed again if anything fails. */
export async function writeWav(path: string, shape: WavShape, blocks: AsyncIterable<Block>): Promise<void> {
  const file = await open(path, 'w');
  try {
    let bytes = 0;
    await file.writeFile(wavHeader(shape, 0));
    for await (const { channelData } of blocks) {
      const data = interleave(channelData, shape.bits);
      await file.writeFile(data);
      bytes += data.length;
    }
    if (bytes % 2) await file.writeFile(new Uint8Array(1));
    await file.write(wavHeader(shape, bytes), 0, undefined, 0);
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}
