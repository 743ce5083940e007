import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';

/** Yields a ZIP's entries one at a time, in the order of its directory. */
export async function* readArchive(path: string) {
  const zip = await yauzl.openPromise(path, { autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) {
      yield {
        name: entry.fileName,
        position: zip.entriesRead,
        count: zip.entryCount,
        stream: () => zip.openReadStreamPromise(entry),
        /** No checksum covers a name, so this compares the two copies of it that a ZIP holds. */
        async checkName() {
          const { fileName } = await zip.readLocalFileHeaderPromise(entry, { minimal: false });
          if (!fileName.equals(entry.fileNameRaw)) throw new Error(`the name ${entry.fileName} is damaged`);
        },
        async bytes() {
          const content = await buffer(await zip.openReadStreamPromise(entry));
          if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
          return content;
        },
      };
    }
  } finally {
    zip.close();
  }
}
