import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { earshot, serve } from '../support/cli.ts';
import { client } from '../support/client.ts';
import { migratedFolder, tempFolder } from '../support/template.ts';

const scratch = tempFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

async function running(args, env) {
  const server = await serve(args, env);
  onTestFinished(() => server.stop());
  return server;
}

test(
  'from a new folder to a signed-in admin, with and without a running server',
  { timeout: 180_000 },
  async () => {
    const data = ['--data', path.join(scratch, 'new folder')];
    const server = await running(data);
    expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: 'ok' });
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(server.output.stdout).toContain('earshot user add you@example.com --role admin');
    expect((await earshot(['serve', '--port', '0', ...data])).stderr).toContain(
      `already serving ${data[1]} at ${server.url}`,
    );

    const { stdout: link } = await earshot(['user', 'add', 'Boss@example.com', '--role', 'admin', ...data]);
    expect(link.split('#')[0]).toBe(`${server.url}/login`);
    const session = await client(server.url).ok.post('/auth/redeem', { link: link.trim().split('=')[1] });
    expect((await client(server.url, session.token).ok.get('/category')).total_count).toBe(12);

    // Being on loopback proves nothing.
    const control = path.join(data[1], 'earshot-control.json');
    expect(statSync(control).mode & 0o077).toBe(0);
    const { port } = JSON.parse(readFileSync(control, 'utf8'));
    const body = JSON.stringify({ email: 'boss@example.com', name: 'x', scope: 'full' });
    expect((await fetch(`http://127.0.0.1:${port}/makeToken`, { method: 'POST', body })).status).toBe(401);

    // A killed server gives up the folder, and two commands at once take turns on it.
    await server.stop('SIGKILL');
    const [added, token] = await Promise.all([
      earshot(['user', 'add', 'qa@example.com', '--role', 'qa', ...data]),
      earshot(['token', 'boss@example.com', ...data]),
    ]);
    expect(added.code, added.stderr).toBe(0);
    expect(token.stdout, token.stderr).toMatch(/^\S+\n$/);
    const again = await running(data);
    expect(again.output.stdout).not.toContain('no admin');
    expect(
      (await client(again.url, token.stdout.trim()).ok.get('/admin/users/qa-reviewers')).data,
    ).toMatchObject([{ email: 'qa@example.com', qa_reviewer_info: { is_available: true } }]);

    for (const [args, cause] of [
      [['token', 'nobody@example.com'], 'User nobody@example.com not found.'],
      [['user', 'add', 'nobody', '--role', 'qa'], 'not an email address'],
      [['user', 'add', 'qa@example.com', '--role', 'admin'], 'already has the role qa'],
      [['user', 'add', 'x@example.com', '--role', 'king'], 'Allowed choices'],
    ])
      expect(await earshot([...args, ...data])).toMatchObject({
        code: 1,
        stdout: '',
        stderr: expect.stringContaining(cause),
      });

    const other = await migratedFolder();
    onTestFinished(() => rmSync(other, { recursive: true }));
    expect((await earshot(['serve', '--data', other, '--port', new URL(again.url).port])).stderr).toContain(
      'is in use',
    );
    expect((await again.stop()).code).toBe(0);
  },
);

test.each([['serve'], ['user add'], ['token'], ['import'], ['export'], ['backup'], ['restore'], ['verify']])(
  '%s has --help',
  async (command) => {
    expect(await earshot([...command.split(' '), '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('--data <DIR>'),
    });
  },
);

describe('a bad setting stops the start with its name', () => {
  test.each([
    [['--port', 'eighty'], {}, '--port: expected a number'],
    [[], { EARSHOT_STAFF_ROLES: 'qa' }, 'EARSHOT_STAFF_ROLES: must include admin'],
    [[], { EARSHOT_STAFF_ROLES: 'admin,customer' }, 'EARSHOT_STAFF_ROLES: expected roles'],
    [[], { EARSHOT_MIN_SECONDS: 'short' }, 'EARSHOT_MIN_SECONDS'],
    [[], { EARSHOT_PUBLIC_URL: 'earshot.example' }, 'EARSHOT_PUBLIC_URL'],
    [[], { EARSHOT_TRUST_PROXY: 'yes please' }, 'EARSHOT_TRUST_PROXY'],
    [[], { FIREBASE_API_KEY: 'key' }, 'FIREBASE_PROJECT_ID: needed because FIREBASE_API_KEY is set'],
    [
      [],
      { S3_BUCKET: 'clips', S3_ACCESS_KEY_ID: 'key' },
      'S3_SECRET_ACCESS_KEY: needed because S3_ACCESS_KEY_ID is set',
    ],
    [[], { PAYPAL_ENVIRONMENT: 'live' }, 'PAYPAL_CLIENT_ID: needed'],
    [['--demo', '--host', '0.0.0.0'], {}, 'loopback only'],
    [['--demo'], { DATABASE_URL: 'postgres://127.0.0.1/real' }, 'DATABASE_URL: the demo never'],
    [['--demo'], { S3_BUCKET: 'real' }, 'S3_BUCKET: the demo never'],
    [['--demo'], { PAYPAL_CLIENT_ID: 'real' }, 'PAYPAL_CLIENT_ID: the demo never'],
  ])('%j %j', async (flags, env, message) => {
    const result = await earshot(['serve', '--data', path.join(scratch, 'unused'), ...flags], env);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });
});

test('scores are stored with and without a running server, and a bad row is named', async () => {
  const data = ['--data', await migratedFolder()];
  onTestFinished(() => rmSync(data[1], { recursive: true }));
  const server = await running(data);
  await earshot(['user', 'add', 'boss@example.com', '--role', 'admin', ...data]);
  const admin = client(server.url, (await earshot(['token', 'boss@example.com', ...data])).stdout.trim());
  const { id } = await admin.ok.upload({ external_id: 'a' });
  const file = path.join(scratch, 'scores.csv');
  writeFileSync(file, 'clip,p\na,0.25\nb,0.5\n');
  const command = [
    'scores',
    file,
    '--model',
    'ours',
    '--column',
    'external_id=clip',
    '--column',
    'confidence=p',
  ];
  const outcome = {
    code: 1,
    stdout: 'ours: 1 saved, 1 failed.\n',
    stderr: 'line 3: No recording has the external_id "b".\n',
  };
  expect(await earshot([...command, ...data])).toEqual(outcome);
  expect((await admin.ok.get(`/submission/${id}`)).predictions).toMatchObject([
    { model: 'ours', confidence: 0.25 },
  ]);
  await server.stop();
  expect(await earshot([...command, ...data])).toEqual(outcome);
});

test('the demo refuses a folder that it did not create', async () => {
  const folder = path.join(scratch, 'mine');
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'notes.txt'), 'mine');
  expect(await earshot(['serve', '--demo', '--data', folder])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('holds data that the demo did not create'),
  });
});

test("a start clears what a killed process left in tmp, and none of the user's own files", async () => {
  const folder = await migratedFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tmp = path.join(folder, 'tmp');
  mkdirSync(path.join(tmp, randomUUID()), { recursive: true });
  writeFileSync(path.join(tmp, 'notes.txt'), 'mine');
  expect((await earshot(['verify', '--data', folder])).code).toBe(0);
  expect(readdirSync(tmp)).toEqual(['notes.txt']);
});

test("files of the user's with everyday names are neither deleted nor taken for the demo's", async () => {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const mine = ['demo', 'control.json', 'db.new/notes.txt', 'files/notes.txt'].map((name) =>
    path.join(folder, name),
  );
  for (const file of mine) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, 'mine');
  }
  expect((await earshot(['serve', '--demo', '--port', '0', '--data', folder])).stderr).toContain(
    'holds data that the demo did not create',
  );
  expect((await earshot(['user', 'add', 'a@example.com', '--role', 'admin', '--data', folder])).code).toBe(0);
  for (const file of mine) expect(readFileSync(file, 'utf8')).toBe('mine');
});
