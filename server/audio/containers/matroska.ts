import { damaged, unreadable } from '../errors.ts';
import type { Source } from '../source.ts';
import { matroskaCodec, splitXiph, type TrackEntry } from './matroskaCodec.ts';
import { format, type Track } from './track.ts';

// prettier-ignore
const ID = {
  header: 0x1a45dfa3, docType: 0x4282, segment: 0x18538067, info: 0x1549a966, timestampScale: 0x2ad7b1,
  duration: 0x4489, tracks: 0x1654ae6b, entry: 0xae, number: 0xd7, type: 0x83, codecId: 0x86, codecPrivate: 0x63a2,
  audio: 0xe1, sampleRate: 0xb5, channels: 0x9f, bits: 0x6264, encodings: 0x6d80, encoding: 0x6240,
  compression: 0x5034, prefix: 0x4255, cluster: 0x1f43b675, group: 0xa0, block: 0xa1, simpleBlock: 0xa3,
  cues: 0x1c53bb6b,
};
// prettier-ignore
const PARENTS = new Set([
  ID.header, ID.segment, ID.info, ID.tracks, ID.entry, ID.audio, ID.encodings, ID.encoding, ID.compression,
  ID.cluster, ID.group,
]);
const [VIDEO, AUDIO] = [1, 2];

/** A variable-length integer; `unknown` when every bit of its value is set. */
function readVint(bytes: Buffer, at: number) {
  const first = bytes[at] ?? 0;
  const length = Math.clz32(first) - 23;
  if (length > 8 || at + length > bytes.length) return undefined;
  let value = first & (0xff >> length);
  let unknown = value === 0xff >> length;
  for (let i = 1; i < length; i++) {
    value = value * 256 + bytes.readUInt8(at + i);
    unknown &&= bytes[at + i] === 0xff;
  }
  return { value, length, unknown };
}

/** Elements in file order, parents before their children, so that a live stream's unknown sizes do not matter. */
function* elements(source: Source, onCut: () => void) {
  for (let at = 0; at < source.size;) {
    const header = source.bytes(at, 12);
    const idLength = readVint(header, 0)?.length ?? 9;
    const size = idLength <= 4 ? readVint(header, idLength) : undefined;
    if (!size) return header.some(Boolean) ? onCut() : undefined;
    const id = header.readUIntBE(0, idLength);
    const start = at + idLength + size.length;
    const isParent = PARENTS.has(id);
    if (!size.unknown && start + size.value > source.size) {
      onCut();
      if (!isParent) return;
    }
    yield { id, body: () => source.bytes(start, size.value) };
    at = isParent ? start : start + size.value;
  }
}

const integer = (body: Buffer) => body.reduce((value, byte) => value * 256 + byte, 0);
const float = (body: Buffer) => (body.length === 4 ? body.readFloatBE() : body.readDoubleBE());
const string = (body: Buffer) => body.toString('latin1').replaceAll('\0', '');

function readHeaders(source: Source) {
  const file = { docType: '', scale: 1e6, duration: 0, entries: [] as TrackEntry[] };
  for (const { id, body } of elements(source, () => undefined)) {
    if (id === ID.cluster) break;
    if (id === ID.docType) file.docType = string(body());
    if (id === ID.timestampScale) file.scale = integer(body());
    if (id === ID.duration) file.duration = float(body());
    if (id === ID.entry) {
      if (file.entries.length > 1000) throw damaged('it lists too many tracks');
      file.entries.push({
        codecId: '',
        codecPrivate: Buffer.alloc(0),
        sampleRate: 8000,
        channels: 1,
        bits: 16,
      });
    }
    const entry = file.entries.at(-1);
    if (!entry) continue;
    if (id === ID.number) entry.number = integer(body());
    if (id === ID.type) entry.type = integer(body());
    if (id === ID.codecId) entry.codecId = string(body());
    if (id === ID.codecPrivate) entry.codecPrivate = body();
    if (id === ID.sampleRate) entry.sampleRate = Math.round(float(body()));
    if (id === ID.channels) entry.channels = integer(body());
    if (id === ID.bits) entry.bits = integer(body());
    if (id === ID.prefix) entry.prefix = body();
  }
  return file;
}

/** The packets of a block, given its flags byte and what follows it. */
function unlace(flags: number, data: Buffer): Buffer[] {
  const lacing = (flags >> 1) & 3;
  if (lacing === 0) return [data];
  if (lacing === 1) return splitXiph(data);
  let [at, size] = [1, 0];
  const sizes = Array.from({ length: data.readUInt8() }, (_, index) => {
    if (lacing === 2) return Math.floor((data.length - 1) / (data.readUInt8() + 1));
    const next = readVint(data, at);
    if (!next) throw damaged('a block of audio is malformed');
    at += next.length;
    return (size += index === 0 ? next.value : next.value - (2 ** (7 * next.length - 1) - 1));
  });
  return [...sizes, data.length].map((length) => data.subarray(at, (at += length)));
}

export function openMatroska(source: Source): Track {
  const { docType, scale, duration, entries } = readHeaders(source);
  if (entries.length === 0) throw damaged('it ends before the audio starts');
  const audio = entries.find((entry) => entry.type === AUDIO);
  if (!audio) throw unreadable('the file has no audio track');
  const codec = matroskaCodec(audio);
  const hasVideo = entries.some((entry) => entry.type === VIDEO);
  const kind = hasVideo ? 'video' : 'audio';
  const isWebm = docType === 'webm';
  const track: Track = {
    format: isWebm ? format('webm', `${kind}/webm`) : format(hasVideo ? 'mkv' : 'mka', `${kind}/x-matroska`),
    codec,
    seconds: (duration * scale) / 1e9 || undefined,
    truncated: false,
    playable: isWebm && !hasVideo && duration > 0 && ['opus', 'vorbis'].includes(codec.name),
    *packets() {
      let hasCues = false;
      for (const { id, body } of elements(source, () => (track.truncated = true))) {
        hasCues ||= id === ID.cues;
        if (id !== ID.block && id !== ID.simpleBlock) continue;
        const block = body();
        const number = readVint(block, 0);
        if (!number || number.value !== audio.number) continue;
        for (const packet of unlace(block.readUInt8(number.length + 2), block.subarray(number.length + 3))) {
          yield audio.prefix ? Buffer.concat([audio.prefix, packet]) : packet;
        }
      }
      track.playable &&= hasCues;
    },
  };
  return track;
}
