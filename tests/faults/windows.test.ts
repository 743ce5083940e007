import path from 'node:path';
import { expect, test } from 'vitest';
import { installation } from '../support/install.ts';
import { largeWav } from '../support/largeAudio.ts';

const rules = new URL('windowsRules.js', import.meta.url).href;

test.runIf(process.platform === 'linux')(
  "under Windows's rules for files, a new collection starts, takes a copy of a playing file, and backs up",
  { timeout: 240_000 },
  async () => {
    const site = await installation(
      { embedded: true, migrated: false },
      { NODE_OPTIONS: `--import=${rules}` },
    );
    const server = await site.serve();
    const admin = await site.admin(server);

    // The server keeps the file open for a listener who has paused.
    const audio = largeWav();
    const { id } = await admin.ok.upload({ audio });
    const playing = await fetch(Object.values(await admin.ok.get(`/submission/${id}/assets`))[0]);
    expect((await admin.ok.upload({ audio })).flags).toContain('duplicate');
    expect(Buffer.from(await playing.arrayBuffer()).equals(audio)).toBe(true);

    expect(await site.run('backup', path.join(site.data, 'backup.zip'))).toMatchObject({ code: 0 });
    await server.stop('SIGKILL');
    expect(await site.run('verify')).toMatchObject({ code: 0 });
  },
);
