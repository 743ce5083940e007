import { BitReader } from './bitReader.ts';
import type { PacketCodec } from './codec.ts';

/** Bits in a sample, by the code in a frame's header. Zero refers to the stream's header. */
const DEPTHS = [0, 8, 12, 0, 16, 20, 24, 32];

function crcTable(polynomial: number, bits: number): Uint16Array {
  return Uint16Array.from({ length: 256 }, (_, byte) => {
    let crc = byte << (bits - 8);
    for (let bit = 0; bit < 8; bit++) crc = crc >> (bits - 1) ? (crc << 1) ^ polynomial : crc << 1;
    return crc;
  });
}
const CRC8 = crcTable(0x107, 8);
const CRC16 = crcTable(0x18005, 16);

/** Over a whole frame, its checksum included, this comes to zero. */
export const updateCrc16 = (crc: number, byte: number) =>
  (CRC16[(crc >> 8) ^ byte] ?? 0) ^ ((crc & 255) << 8);

export function flacCodec(streamInfo: Buffer): PacketCodec {
  const reader = new BitReader(streamInfo.subarray(0, 14), 10);
  const sampleRate = reader.unsigned(20);
  const channels = reader.unsigned(3) + 1;
  return { name: 'flac', sampleRate, channels, bits: reader.unsigned(5) + 1, headers: [] };
}

export type FlacFrameHeader = NonNullable<ReturnType<typeof flacFrameHeader>>;

/** The header of the frame that starts at `offset`, if a valid one is there. */
export function flacFrameHeader(bytes: Buffer, offset = 0) {
  if (bytes[offset] !== 0xff || ((bytes[offset + 1] ?? 0) & 0xfe) !== 0xf8) return undefined;
  const header = bytes.subarray(offset, offset + 16);
  const [, , sizeAndRate = 0, channelsAndDepth = 0, firstOfNumber = 0] = header;
  const [sizeCode, rateCode] = [sizeAndRate >> 4, sizeAndRate & 15];
  // The frame's number is coded like UTF-8. An uncommon size and an uncommon rate follow it, then a checksum.
  const sizeOffset = 4 + Math.max(1, Math.clz32(~(firstOfNumber << 24)));
  const sizeBytes = { 6: 1, 7: 2 }[sizeCode] ?? 0;
  const rateBytes = { 12: 1, 13: 2, 14: 2 }[rateCode] ?? 0;
  const length = sizeOffset + sizeBytes + rateBytes + 1;
  if (sizeCode === 0 || rateCode === 15 || length > header.length) return undefined;
  if (header.subarray(0, length).reduce((crc, byte) => CRC8[crc ^ byte] ?? 0, 0) !== 0) return undefined;
  const commonSize = sizeCode === 1 ? 192 : (sizeCode < 6 ? 144 : 1) << sizeCode;
  const samples = sizeBytes ? header.readUIntBE(sizeOffset, sizeBytes) + 1 : commonSize;
  return { length, samples, channelCode: channelsAndDepth >> 4, bits: DEPTHS[(channelsAndDepth >> 1) & 7] };
}

export function hasValidChecksum(frame: Buffer): boolean {
  let crc = 0;
  for (let i = 0; i < frame.length; i++) crc = updateCrc16(crc, frame[i] ?? 0);
  return crc === 0;
}
