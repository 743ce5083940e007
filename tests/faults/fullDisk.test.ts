import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { earshot, serve } from '../support/cli.ts';
import { client, tone } from '../support/client.ts';
import { migratedFolder } from '../support/template.ts';

test(
  'on a disk that really fills up, uploads are refused, reviews go on, and nothing is half stored',
  { timeout: 180_000 },
  async ({ skip }) => {
    const template = await migratedFolder();
    const disk = `${template}-disk`;
    mkdirSync(disk);
    const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', disk]).status === 0;
    onTestFinished(() => {
      if (mounted) spawnSync('umount', ['--lazy', disk]);
      for (const folder of [template, disk]) rmSync(folder, { recursive: true });
    });
    if (!mounted && !process.env.CI) skip('Mounting a small disk needs root on Linux.');
    expect(mounted).toBe(true);

    cpSync(template, disk, { recursive: true });
    const data = ['--data', disk];
    const server = await serve(data);
    onTestFinished(() => server.stop());
    await earshot(['user', 'add', 'admin@example.com', '--role', 'admin', ...data]);
    const admin = client(server.url, (await earshot(['token', 'admin@example.com', ...data])).stdout.trim());
    const { id } = await admin.ok.upload();

    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(path.join(disk, 'filler'), Buffer.alloc(bavail * bsize - 20 * 2 ** 20));
    for (const audio of [tone(), Buffer.alloc(30 * 2 ** 20)])
      expect(await admin.upload({ audio })).toMatchObject({
        status: 507,
        body: { detail: expect.stringContaining('disk is full') },
      });
    await admin.ok.approve(id);

    rmSync(path.join(disk, 'filler'));
    await admin.ok.upload();
    expect((await admin.ok.get('/submission/all')).total_count).toBe(2);
    expect((await earshot(['verify', ...data])).stdout).toBe(
      'Checked 2 files and the ledger: no problems.\n',
    );
  },
);
