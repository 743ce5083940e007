import { appendFile } from 'node:fs/promises';
import type { TempDir } from './tempFiles.ts';

const SPOOL_BYTES = 2 ** 18;

/** Collects many small pieces in a temporary file, so that they need not stay in memory. */
export function spool(temp: TempDir) {
  const path = temp.newPath();
  let pieces: Buffer[] = [];
  let [size, written] = [0, 0];
  async function flush() {
    await appendFile(path, Buffer.concat(pieces));
    [pieces, written] = [[], size];
  }
  return {
    async add(piece: Buffer) {
      pieces.push(piece);
      size += piece.length;
      if (size - written >= SPOOL_BYTES) await flush();
    },
    close: () => flush().then(() => ({ path, size })),
  };
}
