import { damaged, unsupported } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { appleCodec } from './appleCodecs.ts';
import { format, plainRun, type Track } from './track.ts';

export function openAiff(source: Source): Track {
  let common: Buffer | undefined;
  let sound: { start: number; end: number } | undefined;
  for (let at = 12; at + 8 <= source.size && !(common && sound);) {
    const id = text(source, at, 4);
    const size = source.bytes(at + 4, 4).readUInt32BE();
    if (id === 'COMM') common = source.bytes(at + 8, 22);
    if (id === 'SSND') {
      const start = at + 16 + source.bytes(at + 8, 4).readUInt32BE();
      sound = { start, end: size === 0 ? source.size : at + 8 + size };
    }
    at += 8 + size + (size % 2);
  }
  if (!common || !sound) throw damaged('it has no AIFF sound data');
  // The rate is an 80-bit float.
  const sampleRate = Math.round(common.readUInt32BE(10) * 2 ** (common.readUInt16BE(8) - 16383 - 31));
  const id = text(source, 8, 4) === 'AIFC' ? common.toString('latin1', 18, 22) : 'none';
  const codec = appleCodec(id, {
    channels: common.readUInt16BE(0),
    bits: common.readUInt16BE(6),
    sampleRate,
  });
  if (!codec) throw unsupported(`"${id}"`);
  return {
    ...plainRun(codec, slice(source, sound.start, sound.end)),
    format: format('aiff', 'audio/aiff'),
    truncated: sound.end > source.size,
    playable: false,
  };
}
