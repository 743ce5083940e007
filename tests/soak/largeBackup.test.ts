import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { entriesOf, largeMetadata, withOnePart, writeBackup } from '../support/backups.ts';
import { installation } from '../support/install.ts';
import { shortLivedProcess } from '../support/nodeFlags.ts';
import { tempFolder } from '../support/template.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();

test('500 recordings with 59 kB of metadata and of device info restore within a heap of 128 MB', async () => {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let last;
  for (let n = 0; n < 500; n++)
    last = await app.admin.ok.upload({
      submission_metadata: largeMetadata(n),
      device_info: largeMetadata(-n),
    });
  const [file, earlier] = ['now.zip', 'earlier.zip'].map((name) => path.join(folder, name));
  await app.run('backUp', { path: file });
  await writeBackup(app, earlier, withOnePart(await entriesOf(file), 'submission_details'));

  for (const backup of [file, earlier]) {
    const site = await installation(
      { migrated: false },
      { ...shortLivedProcess, NODE_OPTIONS: '--max-old-space-size=128' },
    );
    expect(await site.run('restore', backup), backup).toMatchObject({ code: 0 });
    const admin = app.admin.at((await site.serve()).url);
    expect((await admin.ok.get('/submission/all?limit=1')).total_count).toBe(500);
    expect(await admin.ok.get(`/submission/${last.id}`)).toEqual(
      await app.admin.ok.get(`/submission/${last.id}`),
    );
  }
});
