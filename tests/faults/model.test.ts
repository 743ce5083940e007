import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installation } from '../support/install.ts';
import { modelPath, realAudio } from '../support/model.ts';
import { hasShared } from '../support/shared.ts';
import { tempFolder } from '../support/template.ts';

test.skipIf(!hasShared)('a killed server catches up by itself, and a backup carries the model', async () => {
  const [first, second, third] = realAudio('dog-sounds', 3);
  const site = await installation();
  const server = await site.serve();
  const admin = await site.admin(server);
  const bark = async (api, audio) => (await api.ok.upload({ audio, category: 'Dog Sounds' })).id;
  const predictionsOf = async (api, id) => (await api.ok.get(`/submission/${id}`)).predictions;
  const expectScored = (api, id) =>
    expect
      .poll(() => predictionsOf(api, id), { timeout: 50_000 })
      .toMatchObject([{ category: { name: 'Dog Sounds' } }]);

  const older = await bark(admin, first);
  expect((await site.run('model', 'install', modelPath)).stdout).toContain('The sound model is installed.');
  const cutShort = await bark(admin, second);
  await server.stop('SIGKILL');
  const restarted = await site.serve();
  for (const id of [older, cutShort]) await expectScored(admin.at(restarted.url), id);
  const before = await predictionsOf(admin.at(restarted.url), older);
  // The runtime prints a dozen lines as it starts.
  expect(Object.values(restarted.output).join()).not.toMatch(/litert|xnnpack/i);

  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const backup = path.join(folder, 'backup.zip');
  await site.run('backup', backup);
  const target = await installation({ migrated: false });
  expect(await target.run('restore', backup)).toMatchObject({ code: 0 });
  const restored = admin.at((await target.serve()).url);
  expect(await predictionsOf(restored, older)).toEqual(before);
  await expectScored(restored, await bark(restored, third));
});
