import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startApp, tone } from '../support/app.ts';
import { onPostgres } from '../support/backends.ts';
import { loseFile } from '../support/files.ts';
import { startHistory } from '../support/history.ts';
import { installation } from '../support/install.ts';
import { earn, expectBooksToBalance, setRate } from '../support/money.ts';
import { tempFolder } from '../support/template.ts';

const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const slow = { timeout: 300_000 };

async function source(embedded) {
  const app = await startApp({ embedded });
  onTestFinished(() => app.close());
  return app;
}

const reports = [
  '/submission/all?limit=1000',
  '/submission/reviews?limit=1000',
  '/submission/all?q=e.wav&min_duration=0.1',
  '/rejection_reasons',
  '/category/nested',
  '/admin/contributors',
  '/admin/ledger?limit=1000',
  '/admin/payout/all',
  '/admin/users/with_stats',
  '/dashboard/admin/summary',
  '/analytics/admin/category_qa_stats',
];

// On PostgreSQL this is also the way from the embedded database to the server.
test(
  'a backup of the embedded database restores whole, with payouts frozen until confirmed',
  slow,
  async () => {
    const app = await source(true);
    await (await startHistory(app, 5, '2026-03-01T00:00Z')).play(60);
    app.setTime(undefined);
    const audio = Buffer.from(tone());
    const awkward = await app.admin.ok.upload({
      audio,
      name: '(a,"b")\\ é.wav',
      submission_metadata: { text: 'a\0"\\,()\n' },
    });
    await setRate(app.admin, 2);
    const [paid, unpaid] = [await earn(app, 'paid@example.com'), await earn(app, 'unpaid@example.com')];
    await app.admin.ok.post('/admin/payout/run');
    await earn(app, 'paid@example.com');
    const file = path.join(folder, 'whole.zip');
    await app.run('backUp', { path: file });
    expect(statSync(file).mode & 0o077).toBe(0);

    const target = await installation({ migrated: false });
    const bytes = readFileSync(file);
    for (const [name, damaged] of Object.entries({
      cut: bytes.subarray(0, -100),
      flipped: Buffer.from(bytes).fill(1, bytes.length >> 1, (bytes.length >> 1) + 200),
    })) {
      writeFileSync(path.join(folder, name), damaged);
      expect(await target.run('restore', path.join(folder, name))).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('is not a whole Earshot backup'),
      });
    }
    // What a failed restore leaves does not pass for a sound collection, and stays open to the next restore.
    for (const command of [['verify'], ['backup', path.join(folder, 'nothing.zip')]])
      expect(await target.run(...command)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('There is no collection in'),
      });
    expect(await target.run('restore', file)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Payouts are frozen'),
    });
    expect(await target.run('restore', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already holds data'),
    });

    const admin = app.admin.at((await target.serve()).url);
    for (const report of [...reports, `/submission/${awkward.id}`])
      expect(await admin.ok.get(report), report).toEqual(await app.admin.ok.get(report));
    const [url] = Object.values(await admin.ok.get(`/submission/${awkward.id}/assets`));
    expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(audio)).toBe(true);

    for (const action of ['/admin/payout/run', '/admin/payout/files'])
      expect((await admin.post(action)).body.detail).toContain('frozen');
    const payoutsOf = async ({ id }) => (await admin.ok.get(`/admin/payout/all?user_id=${id}`)).items;
    await admin.ok.post('/admin/payout/unfreeze', {
      paid_payout_ids: [(await payoutsOf(paid))[0].id],
      other_payments: [{ contributor: 'paid@example.com', amount: 2 }],
    });
    expect((await admin.ok.post('/admin/payout/run')).count).toBe(0);
    expect([await payoutsOf(paid), await payoutsOf(unpaid)]).toMatchObject([
      [{ status: 'COMPLETED' }, { status: 'COMPLETED' }],
      [{ status: 'REQUESTED' }],
    ]);
    await admin.ok.approve(awkward.id);
    await expectBooksToBalance(admin);
    expect(await target.run('verify')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no problems'),
    });
  },
);

test('a backup is of one moment while work goes on, and names what was already lost', slow, async () => {
  const app = await source(!onPostgres);
  await setRate(app.admin, 1);
  const [lost, gone] = [tone(), tone()];
  await app.admin.ok.upload({ audio: lost, name: 'lost.wav' });
  const withdrawn = await app.admin.ok.upload({ audio: gone });
  await earn(app, 'a@example.com', 3);
  await loseFile(app, lost);

  const { storage } = app.ctx;
  const { readAll } = storage;
  let meanwhile;
  storage.readAll = async (hash) => {
    await (meanwhile ??= earn(app, 'a@example.com', 2).then(() =>
      app.admin.ok.post(`/submission/${withdrawn.id}/withdraw`),
    ));
    return readAll(hash);
  };
  const file = path.join(folder, 'busy.zip');
  expect((await app.run('backUp', { path: file })).problems).toEqual([
    expect.stringContaining('(lost.wav) is missing'),
  ]);

  const target = await installation({ migrated: false });
  expect((await target.run('restore', file)).stderr).toContain('(lost.wav) is missing');
  const admin = app.admin.at((await target.serve()).url);
  expect((await admin.ok.get('/admin/contributors')).data).toMatchObject([{ approved: 3, balance: 3 }]);
  expect((await admin.ok.get(`/submission/${withdrawn.id}`)).status).toBe('withdrawn');
  expect(await target.run('verify')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(': 1 problems'),
  });
});
