import { rmSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import yauzl from 'yauzl';
import { openTempDir } from '../../server/files/tempFiles.ts';
import { zipStream } from '../../server/files/zip/write.ts';
import { tempFolder } from '../support/template.ts';
import { unzip } from '../support/zip.ts';

const folder = tempFolder();
const temp = await openTempDir(folder);
afterAll(() => rmSync(folder, { recursive: true }));

test('another reader gets back what was written, wherever ZIP64 begins', async () => {
  const contents = fc.array(fc.tuple(fc.uint8Array({ maxLength: 300 }), fc.boolean()), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(contents, fc.option(fc.nat(1500), { nil: undefined }), async (files, wideFrom) => {
      const expected = Object.fromEntries(files.map(([bytes], n) => [`초인종/${n}.wav`, Buffer.from(bytes)]));
      const entries = [];
      for (const [n, [name, bytes]] of Object.entries(expected).entries())
        entries.push({ name, content: files[n][1] ? await temp.save([bytes]) : bytes });
      expect(await unzip(await buffer(zipStream(entries, temp, new Date(), wideFrom)))).toEqual(expected);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('more entries than 16 bits can count, each with its checksum and time', async () => {
  const entries = Array.from({ length: 66_000 }, (_, n) => ({
    name: String(n),
    content: Buffer.from('123456789'),
  }));
  const archive = await buffer(zipStream(entries, temp, new Date('2026-03-04T05:06:08Z')));
  const zip = await promisify(yauzl.fromBuffer)(archive, { lazyEntries: true });
  const first = await new Promise((resolve) => zip.once('entry', resolve).readEntry());
  expect([zip.entryCount, first.crc32, first.getLastModDate({ timezone: 'UTC' }).toISOString()]).toEqual([
    66_000,
    0xcbf43926,
    '2026-03-04T05:06:08.000Z',
  ]);
});
