import { damaged, unsupported } from '../errors.ts';
import { slice, type Source, text } from '../source.ts';
import { appleCodec } from './appleCodecs.ts';
import { findEnds } from './chunks.ts';
import { bytesPerSecond, fixedRateAudio, format, type Track } from './track.ts';

export function openAiff(source: Source): Track {
  const sizeAt = (offset: number) => source.bytes(offset, 4).readUInt32BE();
  const chunkEnd = (offset: number) => offset + 8 + sizeAt(offset + 4);
  let common: Buffer | undefined;
  let sound: { start: number; end: number } | undefined;
  for (let offset = 12; offset + 8 <= source.size && !(common && sound);) {
    const [id, end] = [text(source, offset, 4), chunkEnd(offset)];
    if (id === 'COMM') common = source.bytes(offset + 8, 22);
    // A size of zero was never filled in.
    if (id === 'SSND')
      sound = { start: offset + 16 + sizeAt(offset + 8), end: end > offset + 8 ? end : source.size };
    offset = end + (end % 2);
  }
  if (!common || !sound) throw damaged('it has no AIFF sound data');
  // The rate is an 80-bit float.
  const sampleRate = Math.round(common.readUInt32BE(10) * 2 ** (common.readUInt16BE(8) - 16383 - 31));
  const name = text(source, 8, 4) === 'AIFC' ? common.toString('latin1', 18, 22) : 'none';
  const codec = appleCodec(name, { sampleRate, channels: common.readUInt16BE(0) }, common.readUInt16BE(6));
  if (!codec) throw unsupported(`"${name}"`);
  const { audioEnd, fileEnd } = findEnds(source, sound.end, bytesPerSecond(codec), chunkEnd);
  return {
    ...fixedRateAudio(codec, slice(source, sound.start, audioEnd)),
    format: format('aiff', 'audio/aiff'),
    end: fileEnd,
    truncated: audioEnd > source.size,
    playable: false,
  };
}
