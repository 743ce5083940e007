import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { installation } from '../support/install.ts';
import { mute } from '../support/mute.ts';
import { filesIn, rowsOf } from '../support/releases.ts';
import { copyOf, soundOf, wavOf } from '../support/sounds.ts';
import { tempFolder } from '../support/template.ts';

test(
  'a team makes two releases, updates a copy, checks a folder and restores a backup',
  { timeout: 180_000 },
  async () => {
    const scratch = tempFolder();
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const at = (name) => path.join(scratch, name);
    const place = await installation();
    const admin = await place.admin(await place.serve());
    const release = (...args) => place.run('release', ...args);
    async function approved(contributor, seed) {
      const { id } = await admin.ok.upload({ contributor, audio: wavOf(soundOf(seed)) });
      await admin.ok.approve(id);
      return id;
    }

    const held = await approved('ann', 1);
    expect(await release('create', 'v1', '--filter', 'min_length=2')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('there is no filter "min_length"'),
    });
    expect((await release('create', 'v1', '--rate', 'fast')).stderr).toContain(
      'Expected a whole number of Hz',
    );
    const first = await release(
      'create',
      'v1',
      '--split',
      '0/0/100',
      '--rate',
      '8000',
      '--filter',
      'min_duration=0.5',
    );
    expect(first.stdout).toMatch(/Made the release v1: 1 recording,[^]*Doorbell +0 +0 +1 +1/);

    // The server's own job makes this one.
    const [gone, muted, kept] = [
      await approved('bob', 2),
      await approved('bob', 3),
      await approved('bob', 4),
    ];
    await admin.ok.post('/admin/releases', { name: 'v2', same_as_last: true, split: [100, 0, 0] });
    await expect
      .poll(async () => (await admin.ok.get('/admin/releases/v2')).state, { timeout: 30_000 })
      .toBe('ready');
    expect((await release('list')).stdout).toMatch(/v1 .* 0 +0 +1\nv2 .* 3 +0 +1\n$/);
    expect((await release('diff', 'v1', 'v2')).stdout).toMatch(
      new RegExp(`${kept}  added  train  Doorbell[^]*From v1 to v2: 3 added`),
    );
    expect((await release('export', 'v2', at('update.zip'), '--since', 'v1')).stdout).toContain('3 of 4');
    await release('export', 'v2', at('v2'));
    expect(await release('check', at('v2'))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Checked 4 files: 0 withdrawn'),
    });

    const delivered = filesIn(at('v2'));
    const fileOf = (id) => rowsOf(delivered).find((row) => row.id === id).path;
    mkdirSync(at('v2/train/test'));
    mkdirSync(at('elsewhere'));
    symlinkSync(at('elsewhere'), at('v2/test/linked'));
    symlinkSync(at('v2'), at('elsewhere/loop'));
    const strays = {
      'train/test/renamed.wav': delivered[fileOf(held)],
      'train/quieter.wav': copyOf(soundOf(1)),
      'test/quieter.wav': copyOf(soundOf(1)),
      'train/original': wavOf(soundOf(2)),
      'train/unrelated.wav': wavOf(soundOf(5)),
      'train/broken.wav': 'not audio',
      'old.zip': 'never opened',
      '../elsewhere/.hidden.wav': delivered[fileOf(gone)],
    };
    for (const [name, content] of Object.entries(strays)) writeFileSync(at(`v2/${name}`), content);
    await admin.ok.post(`/submission/${gone}/withdraw`);
    await mute({ admin }, muted, 0, 0.5);
    await release('export', 'v2', at('before.zip'));

    // The rest runs on a restored backup, with no server.
    await place.run('backup', at('backup'));
    const restored = await installation({ migrated: false });
    expect((await restored.run('restore', at('backup'))).code).toBe(0);
    await restored.run('release', 'export', 'v2', at('after.zip'));
    expect(readFileSync(at('after.zip')).equals(readFileSync(at('before.zip')))).toBe(true);
    const { code, stdout } = await restored.run('release', 'check', at('v2'));
    expect(code).toBe(1);
    expect(stdout.trim().split('\n').sort()).toEqual(
      [
        `${fileOf(gone)}: withdrawn. It is the recording ${gone}, of the release v2.`,
        `train/original: withdrawn. It is the recording ${gone}, of the release v2.`,
        `${fileOf(muted)}: muted since. It is the recording ${muted}, and still has a stretch that is now muted.`,
        `train/test/renamed.wav: outside a test folder. By its hash, it is the test recording ${held}.`,
        `train/quieter.wav: outside a test folder. By its fingerprint, it is the test recording ${held}.`,
        'Checked 11 files: 3 withdrawn, 1 muted since, 2 test recordings outside a test folder, 2 unreadable.',
        'test/linked/.hidden.wav: withdrawn.',
        'old.zip: not fully checked',
      ]
        .concat('train/broken.wav')
        .sort()
        .map((line) => expect.stringContaining(line)),
    );
    expect((await restored.run('release', 'check', at('v2/train'))).stdout).toContain(
      'test/renamed.wav: outside',
    );
    expect((await restored.run('release', 'create', 'v3', '--split', '0/100/0')).stdout).toMatch(
      /Total +2 +0 +1 +3/,
    );
  },
);
