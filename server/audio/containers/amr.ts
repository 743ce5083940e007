import { type Source, text } from '../source.ts';
import { format, type Track } from './track.ts';

/** The size of a 20 ms frame, by the mode in its first byte. */
const NARROWBAND_BYTES = [13, 14, 16, 18, 20, 21, 27, 32, 6, 6, 6, 6, 1, 1, 1, 1];
const WIDEBAND_BYTES = [18, 24, 33, 37, 41, 47, 51, 59, 61, 6, 1, 1, 1, 1, 1, 1];

export function openAmr(source: Source): Track {
  const isWideband = text(source, 0, 9) === '#!AMR-WB\n';
  const sizes = isWideband ? WIDEBAND_BYTES : NARROWBAND_BYTES;
  const sizeAt = (offset: number) => sizes[(source.bytes(offset, 1).readUInt8() >> 3) & 15] ?? 1;
  const start = isWideband ? 9 : 6;
  let end = start;
  while (end < source.size && text(source, end, 5) !== '#!AMR') end += sizeAt(end);
  return {
    format: format('amr', 'audio/amr'),
    codec: { name: 'amr', channels: 1, sampleRate: isWideband ? 16000 : 8000, headers: [] },
    *packets() {
      for (
        let offset = start;
        offset < end && offset + sizeAt(offset) <= source.size;
        offset += sizeAt(offset)
      ) {
        yield source.bytes(offset, sizeAt(offset));
      }
    },
    end,
    truncated: end > source.size,
    playable: false,
  };
}
