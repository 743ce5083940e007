import type { PacketCodec } from '../codecs/codec.ts';
import { flacCodec, opusCodec, vorbisCodec } from '../codecs/xiph.ts';
import { damaged, unreadable, unsupported } from '../errors.ts';
import { type Source, text } from '../source.ts';
import { format, type Track } from './track.ts';

const [CONTINUED, FIRST, LAST] = [1, 2, 4];
const AUDIO = /^(.vorbis|OpusHead|.FLAC|Speex)/s;

interface Page {
  flags: number;
  serial: number;
  granule: number;
  lacing: Buffer;
  start: number;
  end: number;
}

function* pages(source: Source): Generator<Page> {
  for (let at = 0; at + 27 <= source.size;) {
    if (text(source, at, 5) !== 'OggS\0') {
      const found = source.bytes(at, 4100).indexOf('OggS\0');
      at += found < 0 ? 4096 : found;
      continue;
    }
    const header = source.bytes(at, 27 + 255);
    const start = at + 27 + header.readUInt8(26);
    const lacing = header.subarray(27, start - at);
    const end = lacing.reduce((sum, size) => sum + size, start);
    const granule = Number(header.readBigInt64LE(6));
    yield { flags: header.readUInt8(5), serial: header.readUInt32LE(14), granule, lacing, start, end };
    at = end;
  }
}

/** The pages of the first audio stream, and of each stream chained after it. */
function* audioPages(source: Source): Generator<Page> {
  let serial: number | undefined;
  let amongFirstPages = false;
  for (const page of pages(source)) {
    if (!(page.flags & FIRST)) amongFirstPages = false;
    else if (!amongFirstPages && AUDIO.test(text(source, page.start, 8))) {
      serial = page.serial;
      amongFirstPages = true;
    }
    if (page.serial === serial) yield page;
  }
}

/** Whole packets, each with whether it opens a stream. A cut page still gives those before the cut. */
function* rawPackets(source: Source): Generator<[Buffer, boolean]> {
  let parts: Buffer[] = [];
  for (const page of audioPages(source)) {
    if (!(page.flags & CONTINUED)) parts = [];
    let [from, to] = [page.start, page.start];
    for (const size of page.lacing) {
      to += size;
      if (to > source.size) return;
      if (size === 255) continue;
      const tail = source.bytes(from, to - from);
      const opens = Boolean(page.flags & FIRST) && from === page.start;
      yield [parts.length ? Buffer.concat([...parts, tail]) : tail, opens];
      [parts, from] = [[], to];
    }
    if (to > from) parts.push(source.bytes(from, to - from));
  }
}

/** The stream's codec, once enough of its header packets are there. */
function codecOf([first, second, third]: Buffer[]): PacketCodec | undefined {
  if (!first) return undefined;
  const magic = first.toString('latin1', 0, 8);
  if (magic === 'OpusHead') return second && opusCodec(first);
  if (magic.includes('FLAC')) return flacCodec(first.subarray(17));
  if (magic.includes('vorbis')) return third && vorbisCodec(first, third);
  throw unsupported('Speex');
}

function* packets(source: Source): Generator<Buffer | PacketCodec> {
  let headers: Buffer[] = [];
  let codec: PacketCodec | undefined;
  for (const [packet, opens] of rawPackets(source)) {
    if (opens) [headers, codec] = [[], undefined];
    if (!codec) {
      codec = codecOf((headers = [...headers, packet]));
      if (codec) yield codec;
    } else if (codec.name !== 'flac' || packet[0] === 0xff) yield packet;
  }
}

export function openOgg(source: Source): Track {
  let [streams, bytes, firstGranule, lastGranule] = [0, 0, 0, 0];
  let last: Page | undefined;
  for (const page of audioPages(source)) {
    if (page.flags & FIRST) streams++;
    if (page.granule > 0) [firstGranule, lastGranule] = [firstGranule || page.granule, page.granule];
    bytes += page.end - page.start + page.lacing.length + 27;
    last = page;
  }
  if (!last) throw unreadable('the Ogg file holds no audio stream');
  const [codec] = packets(source);
  if (!codec || Buffer.isBuffer(codec)) throw damaged('it ends before the audio starts');
  const preSkip = codec.name === 'opus' ? (codec.headers[0]?.readUInt16LE(10) ?? 0) : 0;
  const truncated = last.end > source.size || !(last.flags & LAST);
  const single = streams === 1 && lastGranule > preSkip;
  const stated = (lastGranule - preSkip) / codec.sampleRate;
  return {
    format: format(codec.name === 'opus' ? 'opus' : 'ogg', 'audio/ogg'),
    codec,
    packets: () => packets(source),
    // A capture of a live stream does not count from zero, so only the difference is sure.
    seconds: single ? (lastGranule - firstGranule) / codec.sampleRate : undefined,
    window: single && !truncated ? { start: 0, seconds: stated } : undefined,
    truncated,
    playable: single && codec.name !== 'flac' && bytes === source.size,
  };
}
