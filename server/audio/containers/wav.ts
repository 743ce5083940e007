import type { AdpcmCodec, PcmCodec } from '../codecs/codec.ts';
import { damaged, unsupported } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { openMpeg } from './frames.ts';
import { format, plainRun, type Track } from './track.ts';

const WAV = format('wav', 'audio/wav');
const EXTENSIBLE = 0xfffe;
const MPEG_TAGS = [0x50, 0x55];
const PCM_TAGS: Record<number, PcmCodec['encoding']> = { 1: 'int', 3: 'float', 6: 'alaw', 7: 'ulaw' };
const OTHER_TAGS: Record<number, string> = {
  0x31: 'GSM 6.10',
  0x45: 'G.726',
  0xff: 'AAC in WAV',
  0x2000: 'AC-3',
};

const isChunkId = (id: string) => /^\w[\w ]{3}$/.test(id);

/** What programs write for the length when they cannot go back to fill it in. */
const isPlaceholder = (size: number) => size >= 0xffff0000 || Math.abs(size - 0x80000000) <= 0x10000;

function findChunks(source: Source, bigEndian: boolean) {
  let fmt: Buffer | undefined;
  let data: { start: number; size: number; sized: boolean } | undefined;
  let size64: number | undefined;
  let orderly = true;
  for (let at = 12; at + 8 <= source.size && !(fmt && data);) {
    const id = text(source, at, 4);
    const start = at + 8;
    let size = bigEndian ? source.bytes(at + 4, 4).readUInt32BE() : source.bytes(at + 4, 4).readUInt32LE();
    if (id === 'ds64') size64 = Number(source.bytes(start + 8, 8).readBigUInt64LE());
    if (id === 'fmt ') fmt = source.bytes(start, Math.min(size, 64));
    if (id === 'data') {
      if (size === 0xffffffff && size64 !== undefined && size64 < 2 ** 53) size = size64;
      const unfinished = size === 0 && !['LIST', 'id3 ', 'ID3 ', 'iXML'].includes(text(source, start, 4));
      const sized = !unfinished && !(isPlaceholder(size) && start + size > source.size);
      if (!sized) size = source.size - start;
      data = { start, size, sized };
      orderly &&= fmt !== undefined;
    }
    at = start + size;
    // An odd chunk is followed by a pad byte, which some writers forget.
    if (size % 2 === 0) continue;
    if (!isChunkId(text(source, at, 4)) || ['fmt ', 'data'].includes(text(source, at + 1, 4))) at++;
    else if (id !== 'data') orderly = false;
  }
  if (!fmt || fmt.length < 16) throw damaged('it has no WAV format chunk');
  if (!data) throw damaged('it has no WAV data chunk');
  return { fmt, data, orderly };
}

function readFormat(fmt: Buffer, bigEndian: boolean) {
  const field = (at: number, bytes: number) =>
    bigEndian ? fmt.readUIntBE(at, bytes) : fmt.readUIntLE(at, bytes);
  const extensible = field(0, 2) === EXTENSIBLE;
  return {
    tag: field(extensible ? 24 : 0, 2),
    channels: field(2, 2),
    sampleRate: field(4, 4),
    blockBytes: field(12, 2),
    bits: field(14, 2),
    channelMask: extensible ? field(20, 4) : undefined,
    bigEndian,
  };
}

function codecOf(fmt: ReturnType<typeof readFormat>): PcmCodec | AdpcmCodec {
  const { tag, channels, sampleRate, blockBytes, bits, bigEndian } = fmt;
  if (tag === 0x11 && bits === 4) return { name: 'ima', channels, sampleRate, blockBytes };
  if (tag === 2) return { name: 'ms-adpcm', channels, sampleRate, blockBytes };
  const encoding = PCM_TAGS[tag];
  if (!encoding) throw unsupported(OTHER_TAGS[tag] ?? `WAV format 0x${tag.toString(16)}`);
  // ALSA stores 24 bits in four bytes; other writers get the block size wrong, so the depth comes first.
  const bytes = bits === 24 && blockBytes === 4 * channels ? 4 : Math.ceil(bits / 8);
  const unsigned = encoding === 'int' && bytes === 1;
  return { name: 'pcm', encoding: unsigned ? 'uint' : encoding, bytes, bigEndian, channels, sampleRate };
}

export function openWav(source: Source): Track {
  const magic = text(source, 0, 4);
  const chunks = findChunks(source, magic === 'RIFX');
  const fmt = readFormat(chunks.fmt, magic === 'RIFX');
  const { start, size, sized } = chunks.data;
  const data = slice(source, start, start + size);
  const truncated = data.size < size;
  if (MPEG_TAGS.includes(fmt.tag)) {
    const track = openMpeg(data);
    if (!track) throw damaged('it holds no MPEG audio frames');
    return { ...track, format: WAV, truncated, playable: false };
  }
  const codec = codecOf(fmt);
  const plain = codec.name === 'pcm' && codec.bytes <= 4 && [1, 3].includes(fmt.tag);
  const regular = fmt.bits % 8 === 0 && fmt.blockBytes === (fmt.bits / 8) * fmt.channels;
  const riffCoversData = source.bytes(4, 4).readUInt32LE() + 8 >= start + size;
  return {
    ...plainRun(codec, data),
    format: WAV,
    channelMask: fmt.channelMask,
    truncated,
    playable: magic === 'RIFF' && chunks.orderly && sized && plain && regular && riffCoversData,
  };
}
