import { flacCodec } from '../codecs/xiph.ts';
import { damaged } from '../errors.ts';
import type { Source } from '../source.ts';
import { format, type Track } from './track.ts';

/** 65,535 samples of eight 32-bit channels, stored verbatim. */
const MAX_FRAME_BYTES = 2_200_000;

const CRC16 = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? (crc << 1) ^ 0x8005 : crc << 1;
  return crc;
});

/** The samples in the frame that starts at `at`, or 0 when no valid header is there. */
export function flacFrameSamples(bytes: Buffer, at = 0): number {
  if (bytes[at] !== 0xff || ((bytes[at + 1] ?? 0) & 0xfe) !== 0xf8) return 0;
  const [, , codes = 0, , lead = 0] = bytes.subarray(at, at + 5);
  const [sizeCode, rateCode] = [codes >> 4, codes & 15];
  const sizeAt = at + 4 + Math.max(1, Math.clz32(~(lead << 24)));
  const sizeBytes = sizeCode === 6 ? 1 : sizeCode === 7 ? 2 : 0;
  const end = sizeAt + sizeBytes + (rateCode === 12 ? 1 : rateCode > 12 ? 2 : 0) + 1;
  if (sizeCode === 0 || rateCode === 15 || end > bytes.length) return 0;
  let crc = 0;
  for (let i = at; i < end; i++) {
    crc ^= bytes[i] ?? 0;
    for (let bit = 0; bit < 8; bit++) crc = crc & 0x80 ? ((crc << 1) ^ 7) & 0xff : crc << 1;
  }
  if (crc !== 0) return 0;
  if (sizeBytes) return bytes.readUIntBE(sizeAt, sizeBytes) + 1;
  return sizeCode === 1 ? 192 : sizeCode < 6 ? 144 << sizeCode : 1 << sizeCode;
}

/** A frame does not state its size: it ends where its checksum holds and a frame, a tag or nothing follows. */
function frameSize(bytes: Buffer, reachesEnd: boolean): number {
  for (let i = 0, crc = 0; i < bytes.length;) {
    crc = (CRC16[(crc >> 8) ^ (bytes[i++] ?? 0)] ?? 0) ^ ((crc << 8) & 0xffff);
    if (crc !== 0 || i < 9) continue;
    if (flacFrameSamples(bytes, i) || /^(TAG|ID3|APE|fLaC)/.test(bytes.toString('latin1', i, i + 4)))
      return i;
    if (reachesEnd && bytes.length - i < 16 && (i === bytes.length || bytes[i] === 0xff)) return i;
  }
  return 0;
}

function nextFrame(source: Source, from: number): number {
  for (let at = from; at < source.size; at += 4096) {
    const bytes = source.bytes(at, 4096 + 16);
    for (let i = 0; i < 4096; i++) if (flacFrameSamples(bytes, i)) return at + i;
  }
  return source.size;
}

export function openFlac(source: Source): Track {
  const streamInfo = source.bytes(8, 34);
  const codec = flacCodec(streamInfo);
  const total = streamInfo.readUIntBE(13, 5) % 2 ** 36;
  let start = 4;
  for (let last = false; !last;) {
    if (start + 4 > source.size) throw damaged('it ends before the audio starts');
    const header = source.bytes(start, 4);
    last = header.readUInt8() >= 128;
    start += 4 + header.readUIntBE(1, 3);
  }
  // Finding a frame's end reads every byte of it, so a later pass reuses what the first found.
  const sizes: number[] = [];
  const track: Track = {
    format: format('flac', 'audio/flac'),
    codec,
    seconds: total ? total / codec.sampleRate : undefined,
    truncated: false,
    playable: true,
    *packets() {
      let [samples, failures, endsWhole] = [0, 0, true];
      for (let at = nextFrame(source, start), index = 0; at < source.size; index++) {
        let size = sizes[index] ?? 0;
        for (const reach of [32_768, MAX_FRAME_BYTES]) {
          size ||= frameSize(source.bytes(at, reach), at + reach >= source.size);
        }
        sizes[index] = size;
        endsWhole = size > 0;
        if (endsWhole) {
          const frame = source.bytes(at, size);
          samples += flacFrameSamples(frame);
          yield frame;
        } else if (++failures > 100) throw damaged('too many of its FLAC frames fail their checksum');
        at = nextFrame(source, at + (size || 1));
      }
      track.truncated = total ? samples < total : !endsWhole;
      track.playable &&= samples === total;
    },
  };
  return track;
}
