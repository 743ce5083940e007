import { open } from 'node:fs/promises';
import { batchLimits } from '#contract/deliveries';
import { hasCode, messageOf, Refusal } from '../errors.ts';

/** Bytes that can be read at any place, wherever they are kept. `end` is not included. */
export interface Bytes {
  size: number;
  read(start: number, end: number): Promise<Buffer>;
}

/** One file of a ZIP, or of a folder that was sent as one run of bytes. */
export interface ArchivedFile {
  /** Its path in the archive, with forward slashes. Nothing is ever written to disk under this name. */
  name: string;
  size: number;
  /** Where it lies in the archive. Reading files in this order reads the archive once. */
  offset: number;
  isLink?: boolean;
  content(): AsyncIterable<Buffer>;
}

const CHUNK = 2 ** 20;

export async function* chunksBetween(bytes: Bytes, start: number, end: number) {
  for (let at = start; at < end; at += CHUNK) yield await bytes.read(at, Math.min(at + CHUNK, end));
}

export async function openBytes(path: string): Promise<Bytes & { close(): Promise<void> }> {
  const file = await open(path).catch((error: unknown) => {
    throw Refusal.invalid(
      hasCode(error, 'ENOENT') ? `There is no file ${path}.` : `Cannot read ${path} (${messageOf(error)}).`,
    );
  });
  return {
    size: (await file.stat()).size,
    async read(start, end) {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(end - start), 0, end - start, start);
      return buffer.subarray(0, bytesRead);
    },
    close: () => file.close(),
  };
}

/** `subject` is how the message names the archive. */
export function checkBatchLimits(subject: string, { entries = 0, bytes = 0 }) {
  if (entries > batchLimits.entries)
    throw Refusal.tooLarge(
      `${subject} has more than ${batchLimits.entries.toLocaleString('en')} entries. Split it.`,
    );
  if (bytes > batchLimits.bytes)
    throw Refusal.tooLarge(`${subject} holds more than ${batchLimits.bytes / 2 ** 30} GB. Split it.`);
}

/** Gives a path as a relative one with forward slashes, and without what a terminal or the database cannot take. */
export const tidyPath = (path: string) =>
  path
    .replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
    .replace(/^[a-z]:(?=[\\/])/i, '')
    .split(/[\\/]/)
    .filter((name) => name && name !== '.')
    .join('/');
