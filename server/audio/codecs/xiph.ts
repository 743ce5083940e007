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
    // The library takes packets only inside Ogg pages, of which it reads these fields. The identification
    // header must come together with audio, or the library reads a channel count that is not yet set.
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

/** The header of a plain mono or stereo stream, for a container that stores none. */
export function opusHead(channels: number): Buffer {
  return Buffer.concat([Buffer.from('OpusHead'), Buffer.of(1, channels)], 19);
}

/** A packet's first byte gives the length and the number of its frames (RFC 6716, section 3.1). */
export function opusPacketSeconds(packet: Buffer): number {
  const [toc = 0, count = 0] = packet;
  const config = toc >> 3;
  const silkMs = [10, 20, 40, 60];
  const hybridMs = [10, 20, 10, 20];
  const celtMs = [2.5, 5, 10, 20];
  const frameMs = (config < 12 ? silkMs : config < 16 ? hybridMs : celtMs)[config & 3] ?? 0;
  const frames = [1, 2, 2][toc & 3] ?? count & 63;
  return (frameMs * frames) / 1000;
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
