import { AAC_RATES } from '../codecs/aac.ts';
import type { PacketCodec } from '../codecs/codec.ts';
import type { Source } from '../source.ts';
import { type FrameHeader, type HeaderReader, readAdtsHeader, readMpegHeader } from './frameHeaders.ts';
import { skipId3 } from './id3.ts';
import { format, type Track } from './track.ts';

// MP3 and raw AAC have no container: they are frames, with tags and sometimes junk among them.

const MAX_LEADING_JUNK = 128 * 1024;

/** The first offset from which `run` like frames follow each other. One header alone occurs in any data. */
function findFrames(source: Source, read: HeaderReader, from: number, to: number, run: number) {
  for (let at = from; at < to; at++) {
    const found = source.bytes(at, 4096).indexOf(0xff);
    at += found < 0 ? 4095 : found;
    const first = read(source.bytes(at, 9));
    if (!first) continue;
    let [next, count] = [at + first.size, 1];
    for (; count < run; count++) {
      const header = read(source.bytes(next, 9));
      if (header?.sampleRate !== first.sampleRate || header.kind !== first.kind) break;
      next += header.size;
    }
    if (count === run || (at === from && count > 1 && next >= source.size)) return at;
  }
  return undefined;
}

function* walk(source: Source, read: HeaderReader, start: number): Generator<[number, FrameHeader]> {
  for (let at: number | undefined = start; at !== undefined && at < source.size;) {
    const header = read(source.bytes(at, 9));
    if (header) yield [at, header];
    at = header
      ? at + header.size
      : findFrames(source, read, Math.max(at + 1, skipId3(source, at)), source.size, 4);
  }
}

function openFrames(source: Source, read: HeaderReader, codecOf: (header: FrameHeader) => PacketCodec) {
  const start = findFrames(source, read, 0, Math.min(source.size, MAX_LEADING_JUNK), 5);
  const first = start === undefined ? undefined : read(source.bytes(start, 9));
  if (start === undefined || !first) return undefined;
  const differs = (a: FrameHeader, b: FrameHeader) =>
    a.sampleRate !== b.sampleRate || a.channels !== b.channels;
  const survey = { count: 0, seconds: 0, cut: false, constant: true, uniform: start === 0, end: start };
  for (const [at, header] of walk(source, read, start)) {
    survey.count++;
    survey.seconds += header.samples / header.sampleRate;
    survey.constant &&= header.bitRate === first.bitRate;
    survey.uniform &&= at === survey.end && !differs(header, first);
    survey.end = at + header.size;
    survey.cut = survey.end > source.size;
  }
  function* packets(from: number, current: FrameHeader) {
    for (const [at, header] of walk(source, read, from)) {
      if (at + header.size > source.size) return;
      if (differs(header, current)) yield codecOf((current = header));
      yield source.bytes(at + header.payload, header.size - header.payload);
    }
  }
  const common = { codec: codecOf(first), seconds: survey.seconds, packets: () => packets(start, first) };
  return { common, survey, first, firstFrame: source.bytes(start, first.size) };
}

/** The number of frames that a Xing, Info or VBRI header promises. */
function declaredFrames(frame: Buffer): number | undefined {
  const tag = /Xing|Info|VBRI/.exec(frame.toString('latin1', 0, 42));
  if (!tag || tag.index + 18 > frame.length) return undefined;
  if (tag[0] === 'VBRI') return frame.readUInt32BE(tag.index + 14);
  return frame.readUInt32BE(tag.index + 4) & 1 ? frame.readUInt32BE(tag.index + 8) || undefined : undefined;
}

export function openMpeg(source: Source): Track | undefined {
  const stream = openFrames(source, readMpegHeader, ({ channels, sampleRate }) => {
    return { name: 'mpeg', channels, sampleRate, headers: [] };
  });
  if (!stream) return undefined;
  const { survey, first } = stream;
  const declared = declaredFrames(stream.firstFrame);
  // Without a true frame count a browser estimates the length from the first frame's bit rate.
  const lengthKnown = declared === undefined ? survey.constant : Math.abs(survey.count - declared) <= 2;
  return {
    ...stream.common,
    format: format(first.kind === 3 ? 'mp3' : 'mp2', 'audio/mpeg'),
    truncated: survey.cut || survey.count < (declared ?? 0),
    playable: first.kind === 3 && survey.uniform && lengthKnown,
  };
}

export function openAdts(source: Source): Track | undefined {
  const stream = openFrames(source, readAdtsHeader, ({ kind, sampleRate, channels }) => {
    const config = Buffer.alloc(2);
    config.writeUInt16BE((kind << 11) | (AAC_RATES.indexOf(sampleRate) << 7) | (channels << 3));
    return { name: 'aac', channels: channels || 2, sampleRate, headers: [config] };
  });
  if (!stream) return undefined;
  return {
    ...stream.common,
    format: format('aac', 'audio/aac'),
    truncated: stream.survey.cut,
    playable: false,
  };
}
