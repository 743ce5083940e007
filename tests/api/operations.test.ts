import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { tone } from '../support/app.ts';
import { changeFile, loseFile } from '../support/files.ts';
import { earn, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const token = 'a-long-enough-metrics-token';
const app = useApp({ env: { EARSHOT_METRICS_TOKEN: token, EARSHOT_TRUST_PROXY: '127.0.0.1' } });

test('metrics need their token, and name routes rather than ids', async () => {
  const [id] = await app.clips(1);
  await app.admin.ok.get(`/submission/${id}`);
  const metrics = (bearer) => fetch(`${app.url}/metrics`, { headers: { authorization: `Bearer ${bearer}` } });
  expect((await metrics(app.admin.token)).status).toBe(401);
  const text = await (await metrics(token)).text();
  expect(text).toContain('earshot_submissions{status="pending"} 1');
  expect(text).toContain('_count{method="GET",route="/api/v1/submission/:id",status="200"} 1');
  expect(text).not.toContain(id);
});

test('behind a trusted proxy, links and logs have the outside addresses', async () => {
  const [id] = await app.clips(1);
  const outside = {
    'x-forwarded-proto': 'https',
    'x-forwarded-host': 'review.example',
    'x-forwarded-for': '192.0.2.7',
  };
  const ask = (remoteAddress) =>
    app.app.inject({
      url: `/api/v1/submission/${id}/assets`,
      remoteAddress,
      headers: { ...outside, authorization: `Bearer ${app.admin.token}` },
    });
  const answer = await ask('127.0.0.1');
  expect(answer.json()['recording.wav']).toMatch(/^https:\/\/review\.example\/api\/v1\/media\//);
  const logged = app.logs
    .map((line) => JSON.parse(line))
    .find(({ reqId }) => reqId === answer.headers['x-request-id']);
  expect(logged.req.ip).toBe('192.0.2.7');
  expect((await ask('192.0.2.9')).json()['recording.wav']).toMatch(/^http:\/\/localhost/);
});

test('a full disk is named, and leaves no half-stored submission', async () => {
  const sent = { audio: tone(), external_id: 'no-room', contributor: 'no-room' };
  vi.spyOn(app.ctx.storage, 'put').mockRejectedValueOnce(
    Object.assign(new Error('write'), { code: 'ENOSPC' }),
  );
  expect(await app.admin.upload(sent)).toMatchObject({
    status: 507,
    body: { detail: expect.stringContaining('disk is full') },
  });
  expect((await app.admin.ok.get('/admin/users/with_stats?name=no-room')).total_count).toBe(0);
  expect((await app.admin.upload(sent)).status).toBe(201);
});

test('verify passes on sound data, and names each kind of damage', async () => {
  await setRate(app.admin, 1);
  const { ids } = await earn(app, 'a@example.com', 3);
  await app.admin.ok.post('/admin/payout/run');
  await app.admin.ok.post(`/submission/${ids[0]}/reopen`, { reason: 'Again' });
  const [lost, changed] = [tone(), tone()];
  for (const [name, audio] of Object.entries({ lost, changed })) await app.admin.ok.upload({ audio, name });
  expect((await app.run('verify', {})).problems).toEqual([]);

  await loseFile(app, lost);
  await changeFile(app, changed);
  for (const statement of [
    sql`update payouts set amount_minor = 999`,
    sql`update reviews set revoked_at = now() where submission_id = ${ids[1]}`,
    sql`delete from files where submission_id = ${ids[2]}`,
    sql`insert into ledger_tallies (cut, n, amount_minor) values ('contributor', 1, 0)`,
  ])
    await app.ctx.db.execute(statement);
  const report = (await app.run('verify', {})).problems.join('\n');
  for (const line of [
    '(lost) is missing',
    '(changed) is changed',
    'does not match its ledger entry',
    'is not the sum of what it pays for',
    `${ids[1]} is approved, which its reviews do not say`,
    `of submission ${ids[1]}`,
    `${ids[2]} has no original`,
    'rollup of ledger (n)',
  ])
    expect(report).toContain(line);
});
