import { createReadStream } from 'node:fs';
import { crc32 } from 'node:zlib';
import { spool, type TempDir } from '../tempFiles.ts';
import { zipRecords } from './headers.ts';

/** Its content is in memory, or in a file that stays as it is until the next entry is asked for. */
export interface ZipEntry {
  name: string;
  content: Buffer | { path: string };
}

const CHUNK = 2 ** 20;

const chunksOf = ({ content }: ZipEntry): AsyncIterable<Buffer> | Buffer[] =>
  Buffer.isBuffer(content) ? [content] : createReadStream(content.path, { highWaterMark: CHUNK });

/**
 * A ZIP as a stream of chunks, in flat memory: the central directory waits on disk. yazl keeps every entry
 * and walks them all for each new one, which does not reach a million. Audio hardly compresses, so none is tried.
 */
export async function* zipStream(
  entries: AsyncIterable<ZipEntry> | ZipEntry[],
  temp: TempDir,
  at: Date,
  wideFrom?: number,
) {
  const records = zipRecords(at, wideFrom);
  const directory = spool(temp);
  let [offset, count] = [0, 0];
  for await (const entry of entries) {
    const stored = { name: Buffer.from(entry.name), crc: 0, size: 0, offset };
    for await (const chunk of chunksOf(entry)) {
      stored.crc = crc32(chunk, stored.crc);
      stored.size += chunk.length;
    }
    const header = records.local(stored);
    yield header;
    yield* chunksOf(entry);
    await directory.add(records.central(stored));
    offset += header.length + stored.size;
    count += 1;
  }
  const { path, size } = await directory.close();
  yield* chunksOf({ name: '', content: { path } });
  yield records.end(count, offset, size);
}
