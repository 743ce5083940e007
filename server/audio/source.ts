import { fstatSync, readSync } from 'node:fs';

/** Random access to a file's bytes. What `bytes` returns stays valid, and is short at the end of the file. */
export interface Source {
  size: number;
  bytes(offset: number, length: number): Buffer;
}

/** Where a run of bytes lies in a source. */
export type Extent = { start: number; size: number };

const READ_AHEAD_BYTES = 128 * 1024;
const PIECE_BYTES = 64 * 1024;

export function fileSource(fd: number): Source {
  const { size } = fstatSync(fd);
  let cached = Buffer.alloc(0);
  let cachedFrom = 0;
  return {
    size,
    bytes(offset, length) {
      const end = Math.min(size, offset + length);
      if (!(offset >= 0 && end > offset)) return Buffer.alloc(0);
      if (offset < cachedFrom || end > cachedFrom + cached.length) {
        const buffer = Buffer.allocUnsafe(Math.min(size - offset, Math.max(length, READ_AHEAD_BYTES)));
        cached = buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, offset));
        cachedFrom = offset;
      }
      return cached.subarray(offset - cachedFrom, end - cachedFrom);
    },
  };
}

export function slice(source: Source, start: number, end = source.size): Source {
  const size = Math.max(0, Math.min(end, source.size) - start);
  return { size, bytes: (offset, length) => source.bytes(start + offset, Math.min(length, size - offset)) };
}

export const text = (source: Source, offset: number, length: number) =>
  source.bytes(offset, length).toString('latin1');

/** The whole source in pieces. Each piece but the last is a multiple of `unit` bytes. */
export function* pieces(source: Source, unit = 1): Generator<Buffer> {
  const step = Math.ceil(PIECE_BYTES / unit) * unit;
  for (let offset = 0; offset < source.size; offset += step) yield source.bytes(offset, step);
}

/** The offset at which `wanted` next occurs, or the source's size if it does not. */
export function search(source: Source, wanted: Buffer, from: number): number {
  for (let offset = from; offset < source.size; offset += 4096) {
    const index = source.bytes(offset, 4096 + wanted.length).indexOf(wanted);
    if (index >= 0) return offset + index;
  }
  return source.size;
}

/** Whether the source is one byte repeated, as is the space that a recorder reserved and did not use. */
export function isPadding(source: Source): boolean {
  const [first] = source.bytes(0, 1);
  for (const piece of pieces(source)) if (piece.some((byte) => byte !== first)) return false;
  return true;
}
