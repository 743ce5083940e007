import { reorder } from '../mix.ts';
import type { Block } from '../types.ts';
import { type Decoder, firstHeader, type PacketCodec } from './codec.ts';

/** For each channel in WAV order, its place in the order that Vorbis and Opus use. */
const WAV_ORDER: Record<number, number[]> = {
  3: [0, 2, 1],
  5: [0, 2, 1, 3, 4],
  6: [0, 2, 1, 5, 3, 4],
  7: [0, 2, 1, 6, 5, 3, 4],
  8: [0, 2, 1, 7, 5, 6, 3, 4],
};

const inWavOrder = (block: Block) => reorder(block, WAV_ORDER[block.channelData.length]);

export function vorbisCodec(identification: Buffer, setup: Buffer): PacketCodec {
  const [channels, sampleRate] = [identification.readUInt8(11), identification.readUInt32LE(12)];
  return { name: 'vorbis', channels, sampleRate, headers: [identification, setup] };
}

export async function vorbisDecoder({
  headers: [identification, vorbisSetup],
}: PacketCodec): Promise<Decoder> {
  const { OggVorbisDecoder } = await import('@wasm-audio-decoders/ogg-vorbis');
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  return {
    // The library takes packets only inside pages, of which it reads these fields. The identification goes with
    // audio: given a page with none, it makes an array for each of an uninitialised number of channels.
    async decode(packets) {
      const codecFrames = packets.map((data) => ({ data, header: { vorbisSetup } }));
      const pages = [{ data: identification, codecFrames }];
      return inWavOrder(
        await decoder.decodeOggPages(pages as unknown as Parameters<typeof decoder.decodeOggPages>[0]),
      );
    },
    free: () => decoder.free(),
  };
}

export function opusCodec(head: Buffer): PacketCodec {
  return { name: 'opus', channels: head.readUInt8(9), sampleRate: 48000, headers: [head] };
}

/** An OpusHead for containers that describe the stream in their own way. */
export function opusHead(channels: number, preSkip = 0, gain = 0, mapping: Buffer = Buffer.alloc(1)): Buffer {
  const head = Buffer.concat([Buffer.from('OpusHead\x01'), Buffer.alloc(9), mapping]);
  head.writeUInt8(channels, 9);
  head.writeUInt16LE(preSkip, 10);
  head.writeInt16LE(gain, 16);
  return head;
}

/** From the table-of-contents byte, RFC 6716 section 3.1. */
export function opusPacketSeconds(packet: Buffer): number {
  const [toc = 0, count = 0] = packet;
  const config = toc >> 3;
  const silk = [10, 20, 40, 60][config & 3] ?? 0;
  const milliseconds = config < 12 ? silk : config < 16 ? 10 << (config & 1) : 2.5 * 2 ** (config & 3);
  return (milliseconds * ([1, 2, 2][toc & 3] ?? count & 63)) / 1000;
}

export async function opusDecoder(codec: PacketCodec): Promise<Decoder> {
  const { createOpusDecoder } = await import('@audio/decode-opus/core');
  const head = firstHeader(codec);
  const family = head.readUInt8(18);
  const decoder = await createOpusDecoder();
  decoder.configure({
    channels: codec.channels,
    preSkip: head.readUInt16LE(10),
    outputGain: head.readInt16LE(16),
    ...(family > 0 && {
      streamCount: head.readUInt8(19),
      coupledStreamCount: head.readUInt8(20),
      channelMappingTable: head.subarray(21, 21 + codec.channels),
    }),
  });
  return {
    decode: (packets) =>
      family === 1 ? inWavOrder(decoder.decodeFrames(packets)) : decoder.decodeFrames(packets),
    free: () => decoder.free(),
  };
}

export function flacCodec(streamInfo: Buffer): PacketCodec {
  const packed = streamInfo.readUInt32BE(10);
  return {
    name: 'flac',
    sampleRate: packed >>> 12,
    channels: ((packed >> 9) & 7) + 1,
    headers: [streamInfo],
  };
}

/** The library divides by 32767 where WAV divides by 32768, so its output would not be the exact samples. */
function restoreScale(samples: Float32Array, bits: number): void {
  const scale = 2 ** (bits - 1);
  for (let i = 0; i < samples.length; i++)
    samples[i] = Math.floor((samples[i] ?? 0) * (scale - 1) + 0.5) / scale;
}

export async function flacDecoder(codec: PacketCodec): Promise<Decoder> {
  const { FLACDecoder } = await import('@wasm-audio-decoders/flac');
  const bits = ((firstHeader(codec).readUInt16BE(12) >> 4) & 31) + 1;
  const decoder = new FLACDecoder();
  await decoder.ready;
  return {
    async decode(packets) {
      const { channelData } = await decoder.decodeFrames(packets);
      for (const samples of channelData) restoreScale(samples, bits);
      // A frame need not repeat the stream's rate.
      return { channelData, sampleRate: codec.sampleRate };
    },
    free: () => decoder.free(),
  };
}
