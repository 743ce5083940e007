import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tone } from '../support/client.ts';
import { readStatement, zipOf } from '../support/deliveries.ts';
import { installation } from '../support/install.ts';
import { tempFolder } from '../support/template.ts';

const scratch = tempFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

function saved(name, content) {
  mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
  writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

test('a ZIP is imported plainly or as a delivery, and a second run adds only what is missing', async () => {
  const site = await installation();
  const admin = await site.admin(await site.serve());
  const summary = async (...args) => (await site.run('import', ...args)).stdout.split('\n')[0];
  const sent = tone();

  expect(await summary(saved('plain.zip', zipOf({ 'Knock/a.wav': sent })), '--company', 'Acme')).toBe(
    '1 imported, 0 already here, 0 failed.',
  );
  expect(await summary(path.dirname(saved('Knock/a.wav', sent)))).toBe(
    '0 imported, 1 already here, 0 failed.',
  );

  const files = { 'b/list.csv': 'Clip,label\na.wav,Knock\nb.wav,Knock\nc.wav,Thunder', 'b/a.wav': sent };
  const zip = saved('batch.zip', zipOf({ ...files, 'b/b.wav': tone(), 'b/c.wav': tone() }));
  const flags = ['--delivery', 'March', '--company', 'Acme', '--column', 'file=Clip'];
  expect((await site.run('import', zip, '--delivery', 'March')).stderr).toContain('Add --company NAME.');
  expect(await site.run('import', zip, ...flags, '--dry-run')).toMatchObject({
    stdout: expect.stringContaining('Dry run: 1 would be imported, 1 already here, 1 would fail.'),
    stderr: expect.stringContaining('Acme is not paid by invoice, so approvals earn its recordists'),
  });
  expect((await admin.ok.get('/admin/deliveries')).total_count).toBe(0);
  expect(await site.run('import', zip, ...flags)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 imported, 1 already here, 1 failed.\n'),
    stderr: expect.stringContaining(
      'line 4: c.wav: Unknown category "Thunder". Add it with --create-categories.',
    ),
  });
  expect(await summary(zip, ...flags, '--create-categories')).toBe('1 imported, 2 already here, 0 failed.');
  const [delivery, ...others] = (await admin.ok.get('/admin/deliveries')).data;
  expect([delivery.state, others]).toEqual(['imported', []]);
  const statement = readStatement(await admin.ok.get(`/admin/deliveries/${delivery.id}/statement`));
  expect(statement.map(({ file, category, decision }) => [file, category, decision])).toEqual([
    ['a.wav', '', 'repeat'],
    ['b.wav', 'Knock', 'pending'],
    ['c.wav', 'Thunder', 'pending'],
    ['Total', '', ''],
  ]);

  saved('april/list.csv', 'Clip,label,submitted_at\nd.wav,Knock\ne.wav,Knock,03/04/2026');
  saved('april/e.wav', tone());
  const folder = path.dirname(saved('april/d.wav', tone()));
  expect((await site.run('import', folder, ...flags)).stderr).toContain('Give another batch another name.');
  const namesakes = saved('may.zip', zipOf({ ...files, 'b/b.wav': tone(), 'b/c.wav': tone() }));
  expect((await site.run('import', namesakes, ...flags, '--dry-run')).stderr).toMatch(
    /has other audio as "[bc].wav"/,
  );
  await admin.ok.put(`/admin/companies/${delivery.company.id}`, { paid_by_invoice: true, rate: 0.5 });
  const april = await site.run('import', folder, ...flags, '--delivery', 'April');
  expect(april.stdout).toContain('1 imported, 0 already here, 1 failed.');
  expect(april.stderr).toContain('Acme is paid by invoice, at 0.50 USD for each approved recording.');
  // The admin is told of the flag, and the vendor's statement is not.
  expect(april.stderr).toContain(
    'Some dates are ambiguous. To import their rows, pass --date-order dmy|mdy.',
  );
  const aprilId = /deliveries\/([\w-]+)/.exec(april.stdout)[1];
  const [, undated] = readStatement(await admin.ok.get(`/admin/deliveries/${aprilId}/statement`));
  expect(undated.reason).toBe('submitted_at "03/04/2026" is ambiguous. Write it as ISO (YYYY-MM-DD).');
});
