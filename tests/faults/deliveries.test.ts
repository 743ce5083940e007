import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp, tone } from '../support/app.ts';
import { deliver, draftOf, readStatement, zipOf } from '../support/deliveries.ts';
import { installation } from '../support/install.ts';

test('a restore brings deliveries back whole, and a server finishes the one that was on its way in', async () => {
  const app = await startApp({ embedded: true });
  onTestFinished(() => app.close());
  await app.admin.ok.post('/admin/companies', { name: 'Acme', paid_by_invoice: true, rate: 0.5 });
  const done = await deliver(app, { 'list.csv': 'file,label\na.wav,Knock\nb.wav,Knock', 'a.wav': tone() });
  await app.admin.ok.approve((await done.recordings())['a.wav'].id);
  const started = await draftOf(app.admin, zipOf({ 'Knock/c.wav': tone(), 'Knock/d.wav': tone() }));
  await started.start();
  const file = path.join(app.backend.data, 'backup.zip');
  await app.run('backUp', { path: file });

  const target = await installation({ migrated: false });
  expect((await target.run('restore', file)).code).toBe(0);
  const admin = app.admin.at((await target.serve()).url);
  expect(await admin.ok.get(done.path)).toEqual(await done.read());
  expect(readStatement(await admin.ok.get(`${done.path}/statement`))).toEqual(await done.statement());
  await vi.waitFor(
    async () =>
      expect(await admin.ok.get(started.path)).toMatchObject({ state: 'imported', rows: { imported: 2 } }),
    { timeout: 60_000, interval: 200 },
  );
});
