import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';

/** An archive's files by name. */
export async function unzip(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes, { lazyEntries: true });
  const files = {};
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry) =>
      promisify(zip.openReadStream.bind(zip))(entry)
        .then(buffer)
        .then((content) => {
          files[entry.fileName] = content;
          zip.readEntry();
        }, reject),
    );
    zip.on('end', resolve).on('error', reject).readEntry();
  });
  return files;
}
