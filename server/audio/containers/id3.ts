import type { Source } from '../source.ts';

/** The offset past any ID3v2 tags that start at `at`. */
export function skipId3(source: Source, at: number): number {
  for (;;) {
    const header = source.bytes(at, 10);
    if (header.length < 10 || header.toString('latin1', 0, 3) !== 'ID3' || header.readUInt8(3) > 4) return at;
    const size = header.subarray(6).reduce((sum, byte) => sum * 128 + (byte & 127), 0);
    at += 10 + size + (header.readUInt8(5) & 16 ? 10 : 0);
  }
}
