import { fstatSync, readSync } from 'node:fs';

/** Random access to a file's bytes. What `bytes` returns stays valid, and is short at the end of the file. */
export interface Source {
  size: number;
  bytes(offset: number, length: number): Buffer;
}

const WINDOW = 128 * 1024;

export function fileSource(fd: number): Source {
  const { size } = fstatSync(fd);
  let window = Buffer.alloc(0);
  let start = 0;
  return {
    size,
    bytes(offset, length) {
      const end = Math.min(size, offset + length);
      if (!(offset >= 0 && end > offset)) return Buffer.alloc(0);
      if (offset < start || end > start + window.length) {
        const fresh = Buffer.allocUnsafe(Math.min(size - offset, Math.max(length, WINDOW)));
        window = fresh.subarray(0, readSync(fd, fresh, 0, fresh.length, offset));
        start = offset;
      }
      return window.subarray(offset - start, end - start);
    },
  };
}

export function slice(source: Source, start: number, end = source.size): Source {
  const size = Math.max(0, Math.min(end, source.size) - start);
  return { size, bytes: (offset, length) => source.bytes(start + offset, Math.min(length, size - offset)) };
}

export const text = (source: Source, offset: number, length: number) =>
  source.bytes(offset, length).toString('latin1');

/** The whole of a source in pieces that are multiples of `unit` bytes, but for the last. */
export function* pieces(source: Source, unit: number): Generator<Buffer> {
  const step = Math.ceil(65536 / unit) * unit;
  for (let offset = 0; offset < source.size; offset += step) yield source.bytes(offset, step);
}
