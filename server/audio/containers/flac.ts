// Earshot finds FLAC frames itself. Mediabunny stops after the first frame of a file with variable blocks from
// an old encoder, and at the first damaged frame of any file. The codec-parser package finds no 32-bit frame.
import { flacCodec, flacFrameHeader, updateCrc16 } from '../codecs/flacHeaders.ts';
import { damaged } from '../errors.ts';
import { checkLength, checkShape } from '../limits.ts';
import type { Extent, Source } from '../source.ts';
import { format, type Track } from './track.ts';

/** Nearly every frame is within the first size. The second is 65,535 samples of eight 32-bit channels. */
const FRAME_SIZE_LIMITS = [32_768, 2_200_000];
const MIN_FRAME_BYTES = 9;
const MAX_HEADER_BYTES = 16;
const MAX_DAMAGED_FRAMES = 100;
const PLAYABLE_DEPTHS = [8, 16, 24];

/** A frame does not state its size. It ends where its checksum holds and a frame, a tag or nothing follows. */
function frameSize(source: Source, start: number): number | undefined {
  for (const limit of FRAME_SIZE_LIMITS) {
    const bytes = source.bytes(start, limit);
    for (let size = 1, crc = 0; size <= bytes.length; size++) {
      crc = updateCrc16(crc, bytes[size - 1] ?? 0);
      if (crc !== 0 || size < MIN_FRAME_BYTES) continue;
      const next = source.bytes(start + size, MAX_HEADER_BYTES);
      const isLast = next.length === 0 || (next.length < MAX_HEADER_BYTES && next[0] === 0xff);
      if (isLast || flacFrameHeader(next) || /^(TAG|ID3|APE|fLaC)/.test(next.toString('latin1'))) return size;
    }
  }
  return undefined;
}

/** The offset of the next frame or the next FLAC file, or else the end. */
function skipJunk(source: Source, from: number): number {
  for (let offset = from; offset < source.size; offset += 4096) {
    const bytes = source.bytes(offset, 4096 + MAX_HEADER_BYTES);
    const nextFile = bytes.indexOf('fLaC');
    for (let i = 0; i < 4096; i++) if (i === nextFile || flacFrameHeader(bytes, i)) return offset + i;
  }
  return source.size;
}

function skipMetadata(source: Source): number {
  for (let offset = 'fLaC'.length; offset + 4 <= source.size;) {
    const header = source.bytes(offset, 4);
    offset += 4 + header.readUIntBE(1, 3);
    const isLastBlock = header.readUInt8() & 128;
    if (isLastBlock) return offset;
  }
  throw damaged('it ends before the audio starts');
}

function findFrames(source: Source) {
  const frames: Extent[] = [];
  let [samples, damagedFrames, endsWhole] = [0, 0, true];
  let start = skipJunk(source, skipMetadata(source));
  for (let header; (header = flacFrameHeader(source.bytes(start, MAX_HEADER_BYTES)));) {
    const size = frameSize(source, start);
    endsWhole = size !== undefined;
    if (size) {
      frames.push({ start, size });
      samples += header.samples;
    } else if (++damagedFrames > MAX_DAMAGED_FRAMES) {
      throw damaged('too many of its FLAC frames fail their checksum');
    }
    start = skipJunk(source, start + (size ?? 1));
  }
  return { frames, samples, endsWhole, end: start };
}

export function openFlac(source: Source, maxSeconds: number): Track {
  const streamInfo = source.bytes(8, 34);
  const codec = flacCodec(streamInfo);
  // An encoder that could not go back to its header leaves this at zero.
  const statedSamples = streamInfo.readUIntBE(13, 5) % 2 ** 36;
  checkShape(codec.sampleRate, codec.channels);
  checkLength(statedSamples / codec.sampleRate, codec.sampleRate * codec.channels, maxSeconds);
  const { frames, samples, endsWhole, end } = findFrames(source);
  // Old encoders varied the block size without setting the frames' bit for it. Chromium then shows a wild length.
  const variesBlockSize = streamInfo.readUInt16BE(0) !== streamInfo.readUInt16BE(2);
  const framesSaySo = source.bytes(frames[0]?.start ?? 0, 2).readUInt16BE() & 1;
  const isStandard = PLAYABLE_DEPTHS.includes(codec.bits ?? 0) && !(variesBlockSize && !framesSaySo);
  return {
    format: format('flac', 'audio/flac'),
    codec,
    *packets() {
      for (const { start, size } of frames) yield source.bytes(start, size);
    },
    end,
    seconds: Math.max(samples, statedSamples) / codec.sampleRate,
    truncated: statedSamples ? samples < statedSamples : !endsWhole,
    playable: samples === statedSamples && isStandard,
  };
}
