import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seeded } from '../../server/demo/random.ts';
import { tone } from '../support/client.ts';
import { installation } from '../support/install.ts';
import { everyRow, expectBooksToBalance, setRate } from '../support/money.ts';
import { shortLivedProcess } from '../support/nodeFlags.ts';
import { startPaypal } from '../support/paypal.ts';
import { tempFolder } from '../support/template.ts';

const CLIPS = 300;

test('20 kills while it imports, reviews and pays lose nothing that was acknowledged', async () => {
  const { next } = seeded(9);
  const paypal = await startPaypal();
  const clips = tempFolder();
  onTestFinished(() => {
    paypal.close();
    rmSync(clips, { recursive: true });
  });
  mkdirSync(path.join(clips, 'Knock'));
  for (let n = 0; n < CLIPS; n++) writeFileSync(path.join(clips, `Knock/imported-${n}.wav`), tone());

  const site = await installation({}, { ...paypal.env, ...shortLivedProcess });
  let server = await site.serve();
  let admin = await site.admin(server);
  await setRate(admin, 0.25);
  const acknowledged = { uploads: [], reviews: [], payouts: [] };

  const work = {
    async upload() {
      acknowledged.uploads.push(
        (await admin.ok.upload({ contributor: `c${Math.floor(next() * 30)}@example.com` })).id,
      );
    },
    async review() {
      const [clip] = (await admin.ok.get('/submission/all?status=pending&q=clip.wav&limit=1')).data;
      if (clip) acknowledged.reviews.push((await admin.ok[next() < 0.8 ? 'approve' : 'reject'](clip.id)).id);
    },
    async pay() {
      acknowledged.payouts.push(...(await admin.ok.post('/admin/payout/run')).payouts);
      await sleep(40);
    },
  };
  async function untilKilled(step) {
    try {
      for (;;) await step();
    } catch (error) {
      // Only a lost connection is expected: any error answer fails the test.
      if (!(error instanceof TypeError)) throw error;
    }
  }

  for (let kill = 0; kill < 20; kill++) {
    const importing = kill % 2 ? site.run('import', clips) : undefined;
    const reviewed = acknowledged.reviews.length;
    const working = Promise.all([work.upload, work.upload, work.review, work.pay].map(untilKilled));
    await Promise.race([
      working,
      vi.waitUntil(() => acknowledged.reviews.length > reviewed + 1, { timeout: 60_000 }),
    ]);
    await sleep(next() * 900);
    await server.stop('SIGKILL');
    await Promise.all([working, importing]);
    server = await site.serve();
    admin = admin.at(server.url);
  }

  expect((await site.run('import', clips)).code).toBe(0);
  const submissions = await everyRow(admin, '/submission/all');
  const imported = submissions.map((row) => row.original_name).filter((name) => name.startsWith('imported'));
  expect([imported.length, new Set(imported).size]).toEqual([CLIPS, CLIPS]);
  expect(submissions.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged.uploads));
  expect((await everyRow(admin, '/submission/reviews')).map(({ id }) => id)).toEqual(
    expect.arrayContaining(acknowledged.reviews),
  );

  const stored = (await admin.ok.get('/admin/payout/all?limit=1000')).items;
  const unmatched = stored.map(({ user_id, amount }) => `${user_id} ${amount}`);
  for (const { user_id, amount } of acknowledged.payouts) {
    expect(unmatched).toContain(`${user_id} ${amount}`);
    unmatched.splice(unmatched.indexOf(`${user_id} ${amount}`), 1);
  }
  const paid = paypal.paid().map((item) => item.sender_item_id);
  expect(paid.length).toBeGreaterThan(0);
  expect(new Set(paid).size).toBe(paid.length);
  expect(stored.map(({ reference }) => reference)).toEqual(expect.arrayContaining(paid));
  await expectBooksToBalance(admin);
  expect(await site.run('verify')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('no problems'),
  });
});
