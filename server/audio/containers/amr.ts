import { type Source, text } from '../source.ts';
import { format, type Track } from './track.ts';

/** Bytes in a 20 ms frame, by the mode in its first byte. */
const NARROW = [13, 14, 16, 18, 20, 21, 27, 32, 6, 6, 6, 6, 1, 1, 1, 1];
const WIDE = [18, 24, 33, 37, 41, 47, 51, 59, 61, 6, 1, 1, 1, 1, 1, 1];

export function openAmr(source: Source): Track {
  const wide = text(source, 0, 9) === '#!AMR-WB\n';
  const track: Track = {
    format: format('amr', 'audio/amr'),
    codec: { name: 'amr', channels: 1, sampleRate: wide ? 16000 : 8000, headers: [] },
    truncated: false,
    playable: false,
    *packets() {
      for (let at = wide ? 9 : 6; at < source.size;) {
        const size = (wide ? WIDE : NARROW)[(source.bytes(at, 1).readUInt8() >> 3) & 15] ?? 1;
        track.truncated = at + size > source.size;
        if (!track.truncated) yield source.bytes(at, size);
        at += size;
      }
    },
  };
  return track;
}
