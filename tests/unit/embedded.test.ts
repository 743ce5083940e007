import fs from 'node:fs';
import path from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '../../server/db/embedded.ts';
import { migrate } from '../../server/db/migrate.ts';
import { migratedFolder } from '../support/template.ts';

async function folder() {
  const data = await migratedFolder();
  onTestFinished(() => fs.rmSync(data, { recursive: true }));
  return path.join(data, 'db');
}

test('every commit reaches the disk', async () => {
  const { db, close } = await openEmbedded(await folder());
  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let n = 1; n <= 5; n++) {
    await db.execute(sql`insert into settings values (${String(n)}, '')`);
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(n);
  }
  await close();
});

test('data from a newer release, or another engine, is refused', async () => {
  const location = await folder();
  const { db, close } = await openEmbedded(location);
  await db.execute(sql`insert into schema_versions values (999)`);
  await expect(migrate(db)).rejects.toThrow(/written by a newer Earshot/);
  await close();
  fs.writeFileSync(path.join(location, 'EARSHOT_ENGINE'), 'pglite 0.7');
  await expect(openEmbedded(location)).rejects.toThrow(/written by pglite 0\.7/);
});

test('a disk that cannot sync stops the start with the cause', async () => {
  const location = await folder();
  const fsync = vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error('EIO: i/o error, fsync'), { code: 'EIO' });
  });
  onTestFinished(() => fsync.mockRestore());
  await expect(openEmbedded(location)).rejects.toThrow(`cannot write safely to ${location}: EIO`);
});
