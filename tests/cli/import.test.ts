import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { earshot, launch, serve } from '../support/cli.ts';
import { client, tone } from '../support/client.ts';
import { migratedFolder, tempFolder } from '../support/template.ts';
import { unzip } from '../support/zip.ts';

const scratch = tempFolder();
let data, server, admin;

beforeAll(async () => {
  data = ['--data', await migratedFolder()];
  server = await serve(data);
  await earshot(['user', 'add', 'admin@example.com', '--role', 'admin', ...data]);
  admin = client(server.url, (await earshot(['token', 'admin@example.com', ...data])).stdout.trim());
});
afterAll(async () => {
  await server.stop();
  for (const folder of [scratch, data[1]]) rmSync(folder, { recursive: true });
});

function folderOf(name, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(scratch, name, file)), { recursive: true });
    writeFileSync(path.join(scratch, name, file), content);
  }
  return path.join(scratch, name);
}
const found = async (query) => (await admin.ok.get(`/submission/all?limit=1000&${query}`)).data;

test('awkward names import, play and export, and a second run adds nothing', async () => {
  const audio = Buffer.from(tone());
  const names = ['café.wav', 'café.wav'.normalize('NFD'), '초인종 #2.wav', '50% + rain.wav'];
  const dir = folderOf('names', Object.fromEntries(names.map((name) => [`Knock/${name}`, audio])));
  expect(await earshot(['import', dir, ...data])).toMatchObject({
    code: 0,
    stdout: '4 imported, 0 already here, 0 failed.\n',
  });
  expect((await earshot(['import', dir, ...data])).stdout).toBe('0 imported, 4 already here, 0 failed.\n');

  const rows = await found('');
  expect(rows.map((row) => row.original_name).sort()).toEqual(names.map((name) => name.normalize()).sort());
  const files = await unzip(
    await admin.ok.post('/submission/export', { submission_ids: rows.map(({ id }) => id) }),
  );
  for (const { id, category } of rows) {
    const [url] = Object.values(await admin.ok.get(`/submission/${id}/assets/`));
    expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(audio)).toBe(true);
    expect([category.name, files[`${id}/recording.wav`].equals(audio)]).toEqual(['Knock', true]);
  }
});

test('each bad row is reported with its line, the rest is imported, and a dry run stores nothing', async () => {
  const dir = folderOf('rows/clips', {
    'good.wav': tone(),
    'other.wav': tone(),
    'text.wav': 'not audio',
    '../outside.wav': tone(),
  });
  const manifest = path.join(dir, 'list.csv');
  const lines = [
    'Recordings of March',
    'File Name;Label;Contributor;External ID;Submitted at;AI confidence;Room',
    '.\\GOOD.wav;clap;row-tester;r1;4 March 2026;0,75;Kitchen',
    '',
    'other.wav;Clap;row-tester;r1;;;',
    'other.wav;Clap;row-tester;r2;03/04/2026;;',
    '../outside.wav;Clap;row-tester;r3;;;',
    'text.wav;Clap;row-tester;r4;;;',
    'other.wav;Thunder;row-tester;r5;;;',
  ];
  writeFileSync(manifest, lines.join('\r\n'));
  const command = ['import', dir, '--manifest', manifest, ...data];

  const dry = await earshot([...command, '--dry-run', '--create-categories']);
  expect(dry.stdout).toMatch(/line 3: good\.wav -> clap, .*submitted_at=2026-03-04T00:00:00/);
  expect(dry.stdout).toContain('line 9: other.wav -> Thunder (new category)');
  expect(await found('q=row-tester')).toEqual([]);
  expect((await admin.ok.get('/category')).total_count).toBe(12);

  const { code, stdout, stderr } = await earshot(command);
  expect([code, stdout]).toEqual([1, '1 imported, 0 already here, 5 failed.\n']);
  for (const cause of [
    /line 5: .*other audio/,
    /line 6: .*03\/04\/2026/,
    /line 7: .*outside/,
    /line 8: text\.wav: /,
    /line 9: .*--create-categories/,
  ])
    expect(stderr).toMatch(cause);
  expect(await found('q=row-tester')).toMatchObject([
    { original_name: 'good.wav', ai_confidence: 0.75, submission_metadata: { Room: 'Kitchen' } },
  ]);
});

test('a refusal names its cause, after what was assumed', async () => {
  const dir = folderOf('refused', {
    'a.wav': tone(),
    'list.csv': Buffer.from('\xf4\xe0\xe9\xeb\na.wav', 'latin1'),
  });
  expect(await earshot(['import', dir, '--manifest', `${dir}/list.csv`, ...data])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Windows-1252.*--encoding.*\n.*no file column/),
  });
  expect(await earshot(['import', dir, '--time-zone', 'Mars/Base', ...data])).toMatchObject({
    code: 1,
    stderr: '"Mars/Base" is not an IANA time zone.\n',
  });
});

test('a run after Ctrl-C adds only what is missing', async () => {
  const dir = folderOf(
    'many',
    Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`Siren/many-${n}.wav`, tone()])),
  );
  const first = launch(['import', dir, ...data]);
  await vi.waitUntil(() => first.output.stderr.includes('Importing'), { timeout: 60_000, interval: 5 });
  first.child.kill('SIGINT');
  expect(await first.done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Run the same command again'),
  });
  const done = (await found('q=many-')).length;
  expect((await earshot(['import', dir, ...data])).stdout).toBe(
    `${120 - done} imported, ${done} already here, 0 failed.\n`,
  );
  expect(await found('q=many-')).toHaveLength(120);
});

test('a mistyped category gets a suggestion, a list makes none, and a repeated file is reported', async () => {
  const dir = folderOf('labels', {
    ...Object.fromEntries(['1', '2', '3', '4'].map((name) => [`${name}.wav`, tone()])),
    'list.csv': 'Clip,Sound\n1,Door bell\n2,"Bark,Dog"\n3,Knock\n3,Clap',
  });
  const columns = ['--column', 'file=Clip', '--column', 'category=Sound'];
  const flags = [...columns, '--company', 'Acme', '--create-categories', '--dry-run'];
  const { stdout, stderr } = await earshot([
    'import',
    dir,
    '--manifest',
    `${dir}/list.csv`,
    ...flags,
    ...data,
  ]);
  expect(stdout).toBe(
    'line 2: 1.wav -> Door bell (new category) (did you mean Doorbell?), company=Acme\n' +
      'line 4: 3.wav -> Knock, company=Acme\n' +
      'Dry run: 2 would be imported, 0 already here, 2 would fail.\n',
  );
  for (const cause of [/line 3: .*looks like a list/, /line 5: .*line 4/, /leaves out .*"4\.wav"/])
    expect(stderr).toMatch(cause);
});

test('a new category that is close to an existing one is created with one warning', async () => {
  const dir = folderOf('near', { 'Sirren/1.wav': tone(), 'Sirren/2.wav': tone(), 'Zither/1.wav': tone() });
  const { stdout, stderr } = await earshot(['import', dir, '--create-categories', ...data]);
  expect(stdout).toBe('3 imported, 0 already here, 0 failed.\n');
  expect(stderr.match(/Created the category.*/g)).toEqual([
    'Created the category "Sirren". Did you mean Siren?',
  ]);
});

test('an export imports whole into another collection, with no manifest and no server', async () => {
  const dir = folderOf('birds', {
    '1.wav': tone(),
    'metadata.jsonl': '{"file_name":"1.wav","label":"Chirp, tweet","device_info":"Pixel","license":"CC0"}',
  });
  await earshot(['import', dir, '--create-categories', '--contributor', 'bird-tester', ...data]);
  const [{ id }] = await found('q=bird-tester');
  await admin.ok.post(`/submission/${id}/review`, { decision: 'approve' });
  const exported = path.join(scratch, 'data-set');
  const { stderr } = await earshot(['export', exported, '--free-metadata', '--source-names', ...data]);
  expect(stderr).toContain('originals keep their tags');
  expect(readFileSync(path.join(exported, 'train/metadata.jsonl'), 'utf8')).toContain(
    '"original_name":"1.wav"',
  );

  const other = await migratedFolder();
  onTestFinished(() => rmSync(other, { recursive: true }));
  const { code, stdout } = await earshot([
    'import',
    exported,
    '--create-categories',
    '--dry-run',
    '--data',
    other,
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /-> Chirp, tweet \(new category\), contributor=c-\w+, device_info=Pixel, .*"license":"CC0"/,
  );
});
