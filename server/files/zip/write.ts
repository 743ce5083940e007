import { createReadStream } from 'node:fs';
import { crc32 } from 'node:zlib';
import { spool } from '../spool.ts';
import type { TempDir } from '../tempFiles.ts';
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
 * Streams a ZIP in constant memory, by keeping the central directory on disk. yazl keeps every entry in memory and
 * walks them all for each new one, which is too slow for a million. Nothing is compressed, because audio hardly
 * shrinks.
 */
export async function* zipStream(
  entries: AsyncIterable<ZipEntry> | ZipEntry[],
  temp: TempDir,
  at: Date,
  zip64From?: number,
) {
  const records = zipRecords(at, zip64From);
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
