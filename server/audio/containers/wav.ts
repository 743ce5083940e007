import type { FixedRateCodec, PcmCodec } from '../codecs/codec.ts';
import { damaged, unsupported } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { findEnds, isChunkId } from './chunks.ts';
import { openFrames } from './frames.ts';
import { bytesPerSecond, fixedRateAudio, format, type Track } from './track.ts';

const WAV = format('wav', 'audio/wav');
const TAG = { pcm: 1, msAdpcm: 2, float: 3, ima: 0x11, mp2: 0x50, mp3: 0x55, extensible: 0xfffe };
const PCM_ENCODINGS: Record<number, PcmCodec['encoding']> = { 1: 'int', 3: 'float', 6: 'alaw', 7: 'ulaw' };
const UNSUPPORTED: Record<number, string> = {
  0x31: 'GSM 6.10',
  0x45: 'G.726',
  0xff: 'AAC in WAV',
  0x2000: 'AC-3',
};

const readNumber = (bytes: Buffer, offset: number, size: number, bigEndian: boolean) =>
  bigEndian ? bytes.readUIntBE(offset, size) : bytes.readUIntLE(offset, size);

/** Whether the data chunk's size is something other than the size of the audio, which then runs to the end. */
function isFalseSize(source: Source, start: number, size: number): boolean {
  if (size === 0) return !['LIST', 'id3 ', 'ID3 ', 'iXML'].includes(text(source, start, 4));
  // Programs that cannot go back to fill in the size write a huge one. Some recorders write the whole file's.
  const isPlaceholder = size >= 0xffff0000 || Math.abs(size - 0x80000000) <= 0x10000;
  const isFileSize = size === source.size || size === source.size - 8;
  return (isPlaceholder || isFileSize) && start + size > source.size;
}

function findChunks(source: Source, chunkEnd: (offset: number) => number) {
  let fmt: Buffer | undefined;
  let data: { start: number; end: number } | undefined;
  let size64: number | undefined;
  let isWellFormed = true;
  for (let offset = 12; offset + 8 <= source.size && !(fmt && data);) {
    const id = text(source, offset, 4);
    const start = offset + 8;
    let size = chunkEnd(offset) - start;
    if (id === 'ds64') size64 = Number(source.bytes(start + 8, 8).readBigUInt64LE());
    if (id === 'fmt ') fmt = source.bytes(start, Math.min(size, 64));
    if (id === 'data') {
      if (size === 0xffffffff && size64 !== undefined && size64 < 2 ** 53) size = size64;
      const runsToEnd = isFalseSize(source, start, size);
      if (runsToEnd) size = source.size - start;
      if (runsToEnd || !fmt) isWellFormed = false;
      data = { start, end: start + size };
    }
    offset = start + size;
    // A chunk of odd size is followed by a pad byte, which some writers forget.
    if (size % 2 === 0) continue;
    if (!isChunkId(text(source, offset, 4)) || ['fmt ', 'data'].includes(text(source, offset + 1, 4)))
      offset++;
    else if (id !== 'data') isWellFormed = false;
  }
  if (!fmt || fmt.length < 16) throw damaged('it has no WAV format chunk');
  if (!data) throw damaged('it has no WAV data chunk');
  return { fmt, data, isWellFormed };
}

function readFormat(fmt: Buffer, bigEndian: boolean) {
  const field = (offset: number, size: number) => readNumber(fmt, offset, size, bigEndian);
  const isExtensible = field(0, 2) === TAG.extensible;
  // The real tag then starts a GUID. Big-endian writers disagree on which of its first four bytes holds it.
  const tagInGuid = () => (bigEndian ? Math.max(0, ...fmt.subarray(24, 28)) : field(24, 2));
  return {
    tag: isExtensible ? tagInGuid() : field(0, 2),
    channels: field(2, 2),
    sampleRate: field(4, 4),
    blockBytes: field(12, 2),
    bits: field(14, 2),
    channelMask: isExtensible ? field(20, 4) : undefined,
    bigEndian,
  };
}

function codecOf(fmt: ReturnType<typeof readFormat>): FixedRateCodec {
  const { tag, channels, sampleRate, blockBytes, bits, bigEndian } = fmt;
  if (tag === TAG.ima && bits === 4) return { name: 'ima', channels, sampleRate, blockBytes };
  if (tag === TAG.msAdpcm) return { name: 'ms-adpcm', channels, sampleRate, blockBytes };
  const encoding = PCM_ENCODINGS[tag];
  if (!encoding) throw unsupported(UNSUPPORTED[tag] ?? `WAV format 0x${tag.toString(16)}`);
  // Many writers get the block size wrong, so the depth decides. The exception is ALSA's 24 bits in four bytes.
  const bytes = bits === 24 && blockBytes === 4 * channels ? 4 : Math.ceil(bits / 8);
  const isUnsigned = encoding === 'int' && bytes === 1;
  return { name: 'pcm', encoding: isUnsigned ? 'uint' : encoding, bytes, bigEndian, channels, sampleRate };
}

export async function openWav(source: Source, maxSeconds: number): Promise<Track> {
  const signature = text(source, 0, 4);
  const bigEndian = signature === 'RIFX';
  const chunkEnd = (offset: number) => offset + 8 + readNumber(source.bytes(offset, 8), 4, 4, bigEndian);
  const { data, isWellFormed, ...chunks } = findChunks(source, chunkEnd);
  const fmt = readFormat(chunks.fmt, bigEndian);
  const truncated = data.end > source.size;
  if (fmt.tag === TAG.mp2 || fmt.tag === TAG.mp3) {
    const track = await openFrames(slice(source, data.start, data.end), maxSeconds, Infinity);
    if (!track) throw damaged('it holds no MPEG audio frames');
    return { ...track, format: WAV, end: data.start + track.end, truncated, playable: false };
  }
  const codec = codecOf(fmt);
  const { audioEnd, fileEnd } = findEnds(source, data.end, bytesPerSecond(codec), chunkEnd);
  const isPlainPcm = [TAG.pcm, TAG.float].includes(fmt.tag) && [8, 16, 24, 32].includes(fmt.bits);
  const hasTrueBlockSize = fmt.blockBytes === (fmt.bits / 8) * fmt.channels;
  const hasTrueSizes = audioEnd === data.end && chunkEnd(0) >= data.end && hasTrueBlockSize;
  return {
    ...fixedRateAudio(codec, slice(source, data.start, audioEnd)),
    format: WAV,
    end: fileEnd,
    channelMask: fmt.channelMask,
    truncated,
    playable: signature === 'RIFF' && isWellFormed && isPlainPcm && hasTrueSizes,
  };
}
