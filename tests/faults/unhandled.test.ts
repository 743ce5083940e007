import path from 'node:path';
import PgBoss from 'pg-boss';
import { expect, test, vi } from 'vitest';
import { openEmbedded } from '../../server/db/embedded.ts';
import { installation } from '../support/install.ts';

const rejectOnSignal = `process.on('SIGUSR2', () => { Promise.reject(new Error('a stray rejection')); });`;

async function refuseToCompleteJobs(data) {
  const { executeSql, close } = await openEmbedded(path.join(data, 'db'));
  await new PgBoss({ db: { executeSql }, supervise: false, schedule: false }).start();
  await executeSql(`
    create function pgboss.refuse() returns trigger language plpgsql as $$ begin raise 'never_completed'; end $$;
    create trigger refuse before update on pgboss.job
      for each row when (new.state = 'completed') execute function pgboss.refuse()`);
  await close();
}

test('the server outlives a failure to record a finished job, and no other unhandled rejection', async () => {
  const site = await installation(
    { embedded: true },
    { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(rejectOnSignal)}` },
  );
  await refuseToCompleteJobs(site.data);
  const { url, output, child, stop } = await site.serve();
  await vi.waitUntil(() => (output.stdout + output.stderr).includes('never_completed'), { timeout: 30_000 });
  expect((await fetch(`${url}/readyz`)).status).toBe(200);

  child.kill('SIGUSR2');
  await vi.waitUntil(() => child.exitCode, { timeout: 30_000 });
  expect((await stop()).stderr).toContain('a stray rejection');
});
