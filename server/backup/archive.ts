import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';

/** Yields a ZIP's entries one at a time, in the order of its directory. */
export async function* readArchive(path: string) {
  const zip = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, {
    lazyEntries: true,
    autoClose: false,
  });
  const open = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip));
  try {
    for (let index = 0; index < zip.entryCount; index++) {
      const next = once(zip, 'entry') as Promise<[yauzl.Entry]>;
      zip.readEntry();
      const [entry] = await next;
      yield {
        name: entry.fileName,
        index,
        count: zip.entryCount,
        stream: () => open(entry),
        /** No checksum covers a name, so this compares the two copies of it that a ZIP holds. */
        async checkName() {
          const { fileName } = await zip.readLocalFileHeaderPromise(entry, { minimal: false });
          if (!fileName.equals(entry.fileNameRaw)) throw new Error(`the name ${entry.fileName} is damaged`);
        },
        async bytes() {
          const content = await buffer(await open(entry));
          if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
          return content;
        },
      };
    }
  } finally {
    zip.close();
  }
}
