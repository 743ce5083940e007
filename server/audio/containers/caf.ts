import { alacCodec } from '../codecs/aac.ts';
import { type Codec, isUncompressed } from '../codecs/codec.ts';
import { opusCodec, opusHead } from '../codecs/xiph.ts';
import { damaged, unsupported } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { appleCodec } from './appleCodecs.ts';
import { esdsCodec } from './mp4Codec.ts';
import { format, plainRun, type Track } from './track.ts';

function codecOf(description: Buffer, cookie: Buffer): Codec {
  const id = description.toString('latin1', 8, 12);
  const flags = description.readUInt32BE(12);
  const shape = {
    sampleRate: Math.round(description.readDoubleBE(0)),
    channels: description.readUInt32BE(24),
  };
  if (id === 'alac') return alacCodec(cookie);
  if (id === 'opus') return opusCodec(opusHead(shape.channels));
  if (id.startsWith('aac')) return esdsCodec(cookie, shape);
  const codec = appleCodec(id === 'lpcm' ? (flags & 1 ? 'fpcm' : 'ipcm') : id, {
    ...shape,
    bits: description.readUInt32BE(28),
    littleEndian: Boolean(flags & 2),
  });
  if (!codec) throw unsupported(`"${id}"`);
  return codec;
}

function* tablePackets(table: Buffer, data: Source, description: Buffer): Generator<Buffer> {
  let at = 24;
  const readNumber = () => {
    for (let value = 0; ;) {
      const byte = table.readUInt8(at++);
      value = value * 128 + (byte & 127);
      if (byte < 128) return value;
    }
  };
  for (let offset = 0; at < table.length;) {
    const size = description.readUInt32BE(16) || readNumber();
    if (description.readUInt32BE(20) === 0) readNumber();
    if (offset + size > data.size) return;
    yield data.bytes(offset, size);
    offset += size;
  }
}

export function openCaf(source: Source): Track {
  const chunks = new Map<string, Source>();
  let truncated = false;
  for (let at = 8; at + 12 <= source.size && chunks.size < 1000;) {
    const size = Number(source.bytes(at + 4, 8).readBigInt64BE());
    const end = size < 0 ? source.size : at + 12 + size;
    if (text(source, at, 4) === 'data') truncated = end > source.size;
    chunks.set(text(source, at, 4), slice(source, at + 12, end));
    at = end;
  }
  const read = (id: string) => chunks.get(id)?.bytes(0, Infinity) ?? Buffer.alloc(0);
  const audio = chunks.get('data');
  if (!audio) throw damaged('it has no CAF data chunk');
  const data = slice(audio, 4);
  const [description, table] = [read('desc'), read('pakt')];
  const codec = codecOf(description, read('kuki'));
  const common = { format: format('caf', 'audio/x-caf'), truncated, playable: false };
  if (isUncompressed(codec)) return { ...common, ...plainRun(codec, data) };
  if (table.length < 24) throw damaged('its packet table is missing');
  const rate = description.readDoubleBE(0);
  const seconds = Number(table.readBigInt64BE(8)) / rate;
  return {
    ...common,
    codec,
    seconds,
    window: { start: table.readUInt32BE(16) / rate, seconds: seconds > 0 ? seconds : Infinity },
    packets: () => tablePackets(table, data, description),
  };
}
