import { alacCodec } from '../codecs/aac.ts';
import { type Codec, isFixedRate } from '../codecs/codec.ts';
import { opusCodec, opusHead } from '../codecs/xiph.ts';
import { damaged, unsupported } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { appleCodec } from './appleCodecs.ts';
import { findEnds, startsAnotherFile } from './chunks.ts';
import { aacConfigOf, numberReader } from './descriptors.ts';
import { bytesPerSecond, fixedRateAudio, format, type Track } from './track.ts';

const [IS_FLOAT, IS_LITTLE_ENDIAN] = [1, 2];
const PACKET_TABLE_HEADER_BYTES = 24;

function codecOf(description: Buffer, cookie: Buffer): Codec {
  const name = description.toString('latin1', 8, 12);
  const flags = description.readUInt32BE(12);
  const shape = {
    sampleRate: Math.round(description.readDoubleBE(0)),
    channels: description.readUInt32BE(24),
  };
  if (name === 'alac') return alacCodec(cookie);
  if (name === 'opus') return opusCodec(opusHead(shape.channels));
  if (name.startsWith('aac')) return { name: 'aac', ...shape, headers: [aacConfigOf(cookie)] };
  const pcmName = flags & IS_FLOAT ? 'fpcm' : 'ipcm';
  const bits = description.readUInt32BE(28);
  const codec = appleCodec(name === 'lpcm' ? pcmName : name, shape, bits, !(flags & IS_LITTLE_ENDIAN));
  if (!codec) throw unsupported(`"${name}"`);
  return codec;
}

/** The table lists each packet's size and number of frames, unless the description gives one for all packets. */
function* packetsOf(table: Buffer, data: Source, description: Buffer): Generator<Buffer> {
  const reader = numberReader(table, PACKET_TABLE_HEADER_BYTES);
  for (let offset = 0; reader.offset < table.length;) {
    const size = description.readUInt32BE(16) || reader.next();
    if (description.readUInt32BE(20) === 0) reader.next();
    if (offset + size > data.size) return;
    yield data.bytes(offset, size);
    offset += size;
  }
}

export function openCaf(source: Source): Track {
  function chunkEnd(offset: number) {
    // A negative size was never filled in.
    const size = Number(source.bytes(offset + 4, 8).readBigInt64BE());
    return size < 0 ? source.size : offset + 12 + size;
  }
  const chunks = new Map<string, { start: number; end: number }>();
  let end = 8;
  while (end + 12 <= source.size && chunks.size < 1000 && !startsAnotherFile(source, end)) {
    chunks.set(text(source, end, 4), { start: end + 12, end: chunkEnd(end) });
    end = chunkEnd(end);
  }
  function read(id: string) {
    const { start = 0, end = 0 } = chunks.get(id) ?? {};
    return source.bytes(start, end - start);
  }
  const data = chunks.get('data');
  if (!data) throw damaged('it has no CAF data chunk');
  // The audio starts after a count of edits.
  const audioUpTo = (audioEnd: number) => slice(source, data.start + 4, audioEnd);
  const [description, table] = [read('desc'), read('pakt')];
  const codec = codecOf(description, read('kuki'));
  const common = { format: format('caf', 'audio/x-caf'), truncated: data.end > source.size, playable: false };
  if (isFixedRate(codec)) {
    const { audioEnd, fileEnd } = findEnds(source, data.end, bytesPerSecond(codec), chunkEnd);
    return { ...common, ...fixedRateAudio(codec, audioUpTo(audioEnd)), end: fileEnd };
  }
  if (table.length < PACKET_TABLE_HEADER_BYTES) throw damaged('its packet table is missing');
  const rate = description.readDoubleBE(0);
  const seconds = Number(table.readBigInt64BE(8)) / rate;
  const trim = { start: table.readUInt32BE(16) / rate, seconds: seconds > 0 ? seconds : Infinity };
  const packets = () => packetsOf(table, audioUpTo(data.end), description);
  return { ...common, codec, end, seconds, trim, packets };
}
