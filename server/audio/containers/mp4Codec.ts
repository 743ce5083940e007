import { alacCodec } from '../codecs/aac.ts';
import type { Codec, PacketCodec } from '../codecs/codec.ts';
import { flacCodec, opusCodec, opusHead } from '../codecs/xiph.ts';
import { damaged, unreadable, unsupported } from '../errors.ts';
import { slice, type Source } from '../source.ts';
import { appleCodec } from './appleCodecs.ts';
import { boxes, read } from './mp4Boxes.ts';

const NAMES: Record<string, string> = {
  'ac-3': 'AC-3',
  'ec-3': 'E-AC-3',
  dtsc: 'DTS',
  apac: 'Apple spatial audio',
};

/** From an MPEG-4 elementary stream descriptor. */
export function esdsCodec(esds: Buffer, shape: { sampleRate: number; channels: number }): PacketCodec {
  for (let at = 0; at < esds.length;) {
    const tag = esds.readUInt8(at++);
    let size = 0;
    do size = size * 128 + (esds.readUInt8(at) & 127);
    while (esds.readUInt8(at++) >= 128);
    if (tag === 3) {
      const flags = esds.readUInt8(at + 2);
      at += flags & 128 ? 5 : 3;
      if (flags & 64) at += 1 + esds.readUInt8(at);
      if (flags & 32) at += 2;
    } else if (tag === 4) {
      const type = esds.readUInt8(at);
      if (type === 0x69 || type === 0x6b) return { name: 'mpeg', ...shape, headers: [] };
      if (![0x40, 0x66, 0x67, 0x68].includes(type))
        throw unsupported(`MPEG-4 object type 0x${type.toString(16)}`);
      at += 13;
    } else if (tag === 5) return { name: 'aac', ...shape, headers: [esds.subarray(at, at + size)] };
    else at += size;
  }
  throw damaged('its AAC configuration is missing');
}

/** From the first entry of a sample description box. */
export function mp4Codec(stsd: Source, timescale: number): Codec {
  const [entry] = boxes(slice(stsd, 8));
  if (!entry) throw damaged('its audio track has no description');
  const fields = entry.body.bytes(0, 64);
  // QuickTime's versions 1 and 2 of the entry are longer than ISO's.
  const version = stsd.bytes(0, 1).readUInt8() === 0 ? fields.readUInt16BE(8) : 0;
  const extensions = slice(entry.body, version === 2 ? 64 : version === 1 ? 44 : 28);
  const optional = (type: string) => read(extensions, type) ?? read(extensions, `wave/${type}`);
  const required = (type: string) => optional(type) ?? Buffer.alloc(0);
  const shape =
    version === 2
      ? { sampleRate: Math.round(fields.readDoubleBE(32)), channels: fields.readUInt32BE(40) }
      : { sampleRate: fields.readUInt16BE(24) || timescale, channels: fields.readUInt16BE(16) };
  switch (entry.type) {
    case 'mp4a':
      return esdsCodec(required('esds').subarray(4), shape);
    case 'alac':
      return alacCodec(required('alac').subarray(4));
    case 'fLaC':
      return flacCodec(required('dfLa').subarray(8));
    case 'Opus': {
      const box = required('dOps');
      return opusCodec(opusHead(box.readUInt8(1), box.readUInt16BE(2), box.readInt16BE(8), box.subarray(10)));
    }
    case '.mp3':
      return { name: 'mpeg', ...shape, headers: [] };
    case 'samr':
    case 'sawb':
      return { name: 'amr', channels: 1, sampleRate: entry.type === 'sawb' ? 16000 : 8000, headers: [] };
    case 'enca':
    case 'drms':
      throw unreadable('the audio is encrypted');
  }
  const flags = version === 2 ? fields.readUInt32BE(52) : 0;
  const isoPcm = optional('pcmC');
  const codec = appleCodec(entry.type === 'lpcm' ? (flags & 1 ? 'fpcm' : 'ipcm') : entry.type, {
    ...shape,
    bits: isoPcm?.[5] ?? (version === 2 ? fields.readUInt32BE(48) : fields.readUInt16BE(18)),
    littleEndian: entry.type === 'lpcm' ? !(flags & 2) : Boolean(isoPcm?.[4] ?? optional('enda')?.[1]),
  });
  if (!codec) throw unsupported(NAMES[entry.type] ?? `"${entry.type}"`);
  return codec;
}
