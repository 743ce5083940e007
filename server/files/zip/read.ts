import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf, Refusal } from '../../errors.ts';
import { checkBatchLimits, chunksBetween, tidyPath, type ArchivedFile, type Bytes } from '../archive.ts';
import { nameReader, type NameOptions } from './names.ts';

const ENTRIES_BETWEEN_PAUSES = 500;
const PASSWORD = 'The ZIP is protected by a password. Unpack it, and use the folder or a ZIP without one.';

/** Wraps a failure to get at the ZIP's bytes, so that it is not taken for damage to the ZIP. */
class ReadFailure extends Error {}

class Reader extends yauzl.RandomAccessReader {
  readonly #bytes: Bytes;

  constructor(bytes: Bytes) {
    super();
    this.#bytes = {
      size: bytes.size,
      read: (start, end) =>
        bytes.read(start, end).catch((cause: unknown) => Promise.reject(new ReadFailure('', { cause }))),
    };
  }

  override _readStreamForRange(start: number, end: number) {
    return Readable.from(chunksBetween(this.#bytes, start, end), { objectMode: false });
  }

  // The library's own would set up three streams for each header.
  override read(target: Buffer, at: number, length: number, start: number, done: ReadCallback) {
    this.#bytes.read(start, start + length).then((bytes) => done(null, bytes.copy(target, at)), done);
  }
}
type ReadCallback = (error: Error | null, bytesRead?: number) => void;

function explain(error: unknown, damaged: (cause: string) => string) {
  if (error instanceof ReadFailure) return error.cause;
  return error instanceof Refusal ? error : Refusal.invalid(damaged(messageOf(error)));
}

function whyUnreadable(cause: string) {
  if (cause.startsWith('End of central directory'))
    return 'The file is not a ZIP, or its end is missing. Earshot reads no RAR, 7z or tar: unpack those first.';
  if (cause.startsWith('multi-disk')) return 'The ZIP is one piece of a split archive. Unpack it first.';
  return cause.includes('encryption') ? PASSWORD : `The ZIP is damaged (${cause}).`;
}

async function* contentOf(zip: ZipFile, entry: Entry) {
  try {
    let checksum = 0;
    // The library fails as soon as an entry gives more bytes than it declared.
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('it fails its checksum');
  } catch (error) {
    throw explain(error, (cause) => `The file is damaged in the ZIP (${cause}).`);
  }
}

function refuseUndecodable(entry: Entry) {
  if (entry.isEncrypted()) throw Refusal.invalid(PASSWORD);
  if (entry.canDecodeFileData()) return;
  const method = { 9: 'Deflate64', 12: 'bzip2', 14: 'LZMA' }[entry.compressionMethod];
  throw Refusal.invalid(
    `The ZIP is compressed with ${method ?? `method ${entry.compressionMethod}`}, which Earshot does not read. Unpack it, and use the folder.`,
  );
}

const isLink = ({ externalFileAttributes }: Entry) => externalFileAttributes >>> 28 === 0xa;

/** Lists the files of a ZIP from its directory alone, so one that is past a limit is refused before it is unpacked. */
export async function readZip(bytes: Bytes, names: NameOptions) {
  const nameOf = nameReader(names);
  const files: ArchivedFile[] = [];
  let unpacked = 0;
  try {
    const options = { autoClose: false, decodeStrings: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(bytes), bytes.size, options);
    checkBatchLimits('The ZIP', { entries: zip.entryCount, bytes: bytes.size });
    for await (const entry of zip.eachEntry()) {
      if (zip.entriesRead % ENTRIES_BETWEEN_PAUSES === 0) await setImmediate();
      const name = nameOf(entry);
      if (/[\\/]$/.test(name)) continue;
      refuseUndecodable(entry);
      checkBatchLimits('Unpacked, the ZIP', { bytes: (unpacked += entry.uncompressedSize) });
      files.push({
        name: tidyPath(name),
        size: entry.uncompressedSize,
        offset: entry.relativeOffsetOfLocalHeader,
        isLink: isLink(entry),
        content: () => contentOf(zip, entry),
      });
    }
    return files;
  } catch (error) {
    throw explain(error, whyUnreadable);
  }
}
