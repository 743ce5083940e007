import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { PART_BYTES } from '#contract/deliveries';
import { Refusal } from '../../server/errors.ts';
import { tone } from '../support/app.ts';
import { contributorClient, openToContributors } from '../support/contributing.ts';
import { deliver, draftOf, runJob, sendFile, zipOf } from '../support/deliveries.ts';
import { loseFile, sha256 } from '../support/files.ts';
import { setRate } from '../support/money.ts';
import { copyOf, soundOf, wavOf } from '../support/sounds.ts';
import { useApp } from '../support/useApp.ts';
import { workbook } from '../support/workbook.ts';

const app = useApp({ emptied: true });

const addVendor = (name = 'Acme', rate = 0.5) =>
  app.admin.ok.post('/admin/companies', { name, paid_by_invoice: true, rate });
const categoryId = async (slug) =>
  (await app.admin.ok.get('/category')).data.find((each) => each.slug === slug).id;
const isStored = (bytes) => app.ctx.storage.has(sha256(bytes));
const columns = (lines, ...names) => lines.map((line) => names.map((name) => line[name]));
const doorbells = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`Doorbell/${n}.wav`, tone()]));
const ledgerTotal = async () =>
  (await app.admin.ok.get('/admin/ledger?limit=1000')).data.reduce((sum, { amount }) => sum + amount, 0);

test('a ZIP with foreign headers is previewed, mapped, imported, decided and billed', async () => {
  const { admin } = app;
  await addVendor();
  await setRate(admin, 2);
  const same = tone();
  const Aufnahmen = [
    ['Lieferung März'],
    ['Datei', 'Geräusch', 'Sprecher', 'Datum', 'company'],
    ['=1+1.wav', 'Doorbell', 'R1', '03/04/2026', 'Other'],
    ['b.wav', 'Klopfen', 'R1', '03/04/2026'],
    ['c.wav', 'Donner', 'R2'],
    ['d.wav', 'Dorbell', 'R2'],
    ['gone.wav', 'Doorbell'],
    ['copy.wav', 'Doorbell'],
    ['text.wav', 'Doorbell'],
    ['b.wav', 'Doorbell'],
  ];
  const audio = {
    '=1+1': same,
    b: tone(),
    c: tone(),
    d: tone(),
    copy: same,
    text: 'Not audio at all',
    extra: tone(),
  };
  const zip = zipOf({
    'märz/liste.xlsx': workbook({ Hinweise: [['Bitte beachten']], Aufnahmen }),
    ...Object.fromEntries(Object.entries(audio).map(([name, bytes]) => [`märz/${name}.wav`, bytes])),
  });
  const delivery = await draftOf(admin, zip, { name: 'März' });

  const first = await delivery.preview();
  expect(first).toMatchObject({ error: null, tables: ['liste.xlsx'], sheets: ['Hinweise', 'Aufnahmen'] });
  expect(first.choices).toMatchObject({ sheet: 'Aufnahmen', columns: { file: 'Datei', contributor: '' } });
  expect(first.headers[1]).toEqual({ name: 'Geräusch', examples: ['Doorbell', 'Klopfen', 'Donner'] });
  const mapped = { columns: { category: 'Geräusch', contributor: 'Sprecher', submitted_at: 'Datum' } };
  const undated = await delivery.preview(mapped);
  expect(undated.problems[0].message).toMatch(/is ambiguous\. Write it as ISO \(YYYY-MM-DD\)\.$/);
  expect(undated.notes).toContain(
    'Some dates are ambiguous. To import their rows, choose the order of dates under More options.',
  );
  const unmapped = await delivery.preview({ ...mapped, date_order: 'dmy' });
  expect(unmapped.categories.filter(({ known }) => !known)).toMatchObject([
    { name: 'Klopfen', count: 1, similar: null },
    { name: 'Donner' },
    { name: 'Dorbell', similar: { name: 'Doorbell' } },
  ]);
  const categories = [
    { name: 'klopfen', to: await categoryId('knock') },
    { name: 'Donner', to: 'new' },
    { name: 'Dorbell', to: 'none' },
  ];
  const preview = await delivery.preview({ ...mapped, date_order: 'dmy', categories });
  expect(preview).toMatchObject({
    ready: 5,
    problem_counts: { failed: 1, missing: 1, unlisted: 1, repeat: 1 },
  });
  expect((await admin.ok.get('/submission/all')).total_count).toBe(0);
  expect((await admin.ok.get('/category')).data.map(({ name }) => name)).not.toContain('Donner');
  expect((await admin.get(`${delivery.path}/statement`)).status).toBe(409);

  const starts = await Promise.all(
    app.urls.map((url) => admin.at(url).post(`${delivery.path}/start`, preview.choices)),
  );
  expect(starts.map(({ status }) => status).sort()).toEqual([200, 409]);
  await Promise.all([runJob(app.ctx), runJob(app.ctx)]);
  expect(await isStored(zip)).toBe(false);
  const { '=1+1.wav': a, 'b.wav': b } = await delivery.recordings();
  expect(await admin.ok.get(`/submission/${a.id}`)).toMatchObject({
    company: { name: 'Acme' },
    delivery: { id: delivery.id, name: 'März' },
    submitted_at: '2026-04-03T00:00:00.000Z',
  });
  await admin.ok.approve(a.id);
  await admin.ok.reject(b.id, { notes: 'Only for us' });

  expect(await delivery.read()).toMatchObject({
    state: 'imported',
    rows: { waiting: 0, imported: 3, failed: 2, missing: 1, unlisted: 1, repeat: 2 },
    recordings: { approved: 1, rejected: 1, undecided: 1, withdrawn: 0 },
    categories: [{ undecided: 1 }, { category: { name: 'Doorbell' }, approved: 1 }, { rejected: 1 }],
    reasons: [{ reason: 'Spam', count: 1 }],
    amount_due: 0.5,
  });
  expect(await ledgerTotal()).toBe(0);
  const statement = await delivery.statement();
  expect(columns(statement, 'file', 'line', 'decision', 'reason', 'amount_due')).toEqual([
    ["'=1+1.wav", '3', 'approved', '', '0.5'],
    ['b.wav', '4', 'rejected', 'Spam', '0'],
    ['c.wav', '5', 'pending', '', '0'],
    ['d.wav', '6', 'not imported', 'The category "Dorbell" was left out.', '0'],
    ['gone.wav', '7', 'not imported', '"gone.wav" was not found in the batch.', '0'],
    ['copy.wav', '8', 'repeat', 'The same audio came before, as "=1+1.wav" in the delivery "März".', '0'],
    ['text.wav', '9', 'not imported', 'The file is text, not audio that Earshot reads.', '0'],
    ['b.wav', '10', 'repeat', 'The same file is on line 4, which counts.', '0'],
    ['extra.wav', '', 'not imported', 'The manifest does not list this file.', '0'],
    ['Total', '', '', '', '0.5'],
  ]);
  expect(JSON.stringify(statement)).not.toContain('Only for us');
  expect((await admin.ok.get(`${delivery.path}/problems?kind=repeat&limit=1`)).data).toMatchObject([
    { submission_id: a.id },
  ]);
  const events = (await admin.ok.get('/admin/events?limit=100')).data.filter(
    ({ facts }) => facts.delivery_id === delivery.id,
  );
  expect(events.map(({ type, facts }) => [type, facts.count])).toEqual([
    ['statement_exported', undefined],
    ['delivery_imported', 3],
    ['delivery_started', 5],
  ]);
  expect((await (await app.addUser('qa')).get(`/submission/all?delivery_id=${delivery.id}`)).status).toBe(
    403,
  );

  // The company's next draft starts from these choices, and takes a corrected table beside its batch.
  const next = await draftOf(admin, zipOf({ 'x.wav': tone(), 'old.csv': 'Datei\nnone.wav' }));
  await sendFile(admin, `${next.path}/manifest`, 'Datei;Geräusch\nx.wav;Klopfen', 'neu.csv');
  expect(await next.preview((await next.read()).choices)).toMatchObject({ ready: 1, problems: [] });
});

test("a preview's advice names the console's choices, and leaves a vendor's own words alone", async () => {
  const previewOf = async (files, choices) => (await draftOf(app.admin, zipOf(files))).preview(choices);
  const audio = { 'Knock/a.wav': tone(), 'Knock/b.wav': tone() };
  const latin1 = Buffer.from('file,año\na.wav,2026\npass --date-order.wav,2026', 'latin1');
  const assumed = await previewOf({ ...audio, 'list.csv': latin1 });
  expect(assumed.notes).toEqual([
    'The manifest is not UTF-8, so it was read as Windows-1252. If not, choose its encoding under More options.',
    'With no category column, the folder of each file is its category.',
    'Some files were found in another folder or with another extension.',
  ]);
  expect(assumed.problems[0].message).toBe('"pass --date-order.wav" was not found in the batch.');

  const mixed = { ...audio, 'list.csv': 'file,submitted_at\na.wav,14/03/2026\nb.wav,3/14/2026' };
  expect((await previewOf(mixed)).error).toContain(
    'or choose the order of dates under More options to import',
  );
  expect((await previewOf(mixed, { date_order: 'dmy' })).problems[0].message).toBe(
    'submitted_at "3/14/2026" does not fit the chosen order, day first.',
  );
});

test("a statement spells the name of a row's bad image as the vendor did", async () => {
  const files = {
    'list.csv': 'file,label,image\na.wav,Knock,photo.png',
    'a.wav': tone(),
    'photo.png': 'Text',
  };
  const [line] = await (await deliver(app, files)).statement();
  expect(line).toMatchObject({ decision: 'not imported', reason: expect.stringMatching(/^photo\.png: /) });
});

test('names and ids may repeat between deliveries, but the same audio is paid for once', async () => {
  const { admin } = app;
  await Promise.all([addVendor('Acme'), addVendor('Bolt')]);
  const [one, uploaded] = [wavOf(soundOf(1)), tone()];
  const batch = (...clips) => ({
    'list.csv': `file,label,external_id,contributor\n${clips.map((_, n) => `${n}.wav,Knock,${n},R1`).join('\n')}`,
    ...Object.fromEntries(clips.map((bytes, n) => [`${n}.wav`, bytes])),
  });
  await admin.ok.upload({ audio: uploaded, company: 'Acme', name: 'early.wav' });
  const march = await deliver(app, batch(one), { name: 'March' });
  const bolt = await deliver(app, batch(tone()), { company: 'Bolt', name: 'March' });
  const april = await deliver(app, batch(tone(), one, uploaded, copyOf(soundOf(1))));
  const again = await deliver(app, batch(tone()), { company: 'Bolt' });

  const recordists = [];
  for (const delivery of [march, bolt, april, again])
    recordists.push((await delivery.recordings())['0.wav'].contributor.name);
  expect(recordists).toEqual(['R1', 'R1 (Bolt)', 'R1', 'R1 (Bolt)']);
  for (const { id } of Object.values(await april.recordings())) await admin.ok.approve(id);
  expect(columns(await april.statement(), 'decision', 'reason', 'flags', 'amount_due')).toEqual([
    ['approved', '', '', '0.5'],
    ['repeat', 'The same audio came before, as "0.wav" in the delivery "March".', '', '0'],
    ['repeat', 'The same audio came before, as "early.wav".', '', '0'],
    ['approved', '', 'duplicate', '0.5'],
    ['', '', '', '1'],
  ]);
  expect((await april.read()).flags).toEqual([{ flag: 'duplicate', count: 1, approved: 1 }]);
  const scores = await admin.ok.post('/admin/scores', {
    model: 'own',
    rows: [{ external_id: '0', confidence: 1 }],
  });
  expect(scores.errors).toEqual([
    { line: 1, error: 'Several recordings have the external_id "0". Add their id.' },
  ]);
  await expect(draftOf(admin, zipOf({}), { name: 'MARCH' })).rejects.toThrow('already has a delivery');
  expect((await admin.ok.get('/admin/deliveries?q=march%20bolt')).data).toMatchObject([{ id: bolt.id }]);
});

test('withdrawn audio does not come back unnoticed, whichever way it came in and returns', async () => {
  const { admin } = app;
  await addVendor();
  const [erased, paid, unpaid] = [1, 2, 3].map((seed) => wavOf(soundOf(seed)));
  const retagged = (audio) => Buffer.concat([audio, Buffer.alloc(2)]);
  const uploaded = await admin.ok.upload({ audio: erased, company: 'Acme', contributor: 'gone@example.com' });
  await admin.ok.post(`/admin/contributors/${uploaded.contributor.id}/erase`);
  const first = await deliver(app, { 'Doorbell/paid.wav': paid, 'Doorbell/unpaid.wav': unpaid });
  await admin.ok.approve((await first.recordings())['paid.wav'].id);
  await admin.ok.post(`${first.path}/withdraw`);

  const rows = [
    'a.wav,Knock,gone@example.com,',
    'b.wav,Knock,r1,',
    'c.wav,Knock,r1,',
    'd.wav,Knock,r1,03/04/2026',
  ];
  const second = await deliver(app, {
    'list.csv': ['file,label,contributor,submitted_at', ...rows].join('\n'),
    ...{ 'a.wav': erased, 'b.wav': retagged(paid), 'c.wav': unpaid, 'd.wav': tone() },
  });
  expect(columns(await second.statement(), 'decision', 'flags', 'reason').slice(0, 4)).toEqual([
    ['repeat', '', 'The same audio came before, and has been withdrawn.'],
    ['pending', 'duplicate', ''],
    ['pending', '', ''],
    ['not imported', '', expect.stringMatching(/Write it as ISO \(YYYY-MM-DD\)\.$/)],
  ]);
  expect((await admin.ok.get('/admin/contributors?q=gone')).total_count).toBe(0);

  // Its recordist cannot turn a recording that the company is due for into a credit of their own.
  const { id, contributor } = (await second.recordings())['c.wav'];
  await admin.ok.approve(id);
  await openToContributors(admin);
  const person = contributorClient(
    app.url,
    (await admin.ok.post(`/admin/contributors/${contributor.id}/link`)).token,
  );
  await person.ok.post('/contributor/consent', { terms_version: 1 });
  await person.ok.post(`/contributor/recordings/${id}/withdraw`);
  expect((await person.record({ audio: unpaid })).body.code).toBe('sent_before');
});

test('a delivery that was put on invoices by mistake can go back to the ledger', async () => {
  const { admin } = app;
  await setRate(admin, 2);
  const delivery = await deliver(app, {
    'list.csv': 'file,label,contributor\na.wav,Doorbell,r1',
    'a.wav': tone(),
  });
  const invoice = (paid_by_invoice) =>
    admin.ok.put(`/admin/companies/${delivery.company.id}`, { paid_by_invoice });
  await invoice(true);
  expect((await admin.put(delivery.path, { rate: null })).status).toBe(422);
  await invoice(false);
  expect(await admin.ok.put(delivery.path, { rate: null })).toMatchObject({ rate: null, amount_due: null });
  await admin.ok.approve((await delivery.recordings())['a.wav'].id);
  expect(await ledgerTotal()).toBe(2);
});

test('no way of approving or correcting pays both a recordist and an invoice', async () => {
  const { admin } = app;
  await Promise.all([setRate(admin, 2), setRate(admin, 3, 'knock')]);
  const knock = await categoryId('knock');
  const files = doorbells(30);
  const rows = Object.keys(files).map((file) => `${file},R1`);
  const delivery = await deliver(app, { ...files, 'list.csv': `file,contributor\n${rows.join('\n')}` });
  const company = `/admin/companies/${delivery.company.id}`;
  const [before, single, bulk, late] = Object.values(await delivery.recordings()).map(({ id }) => id);
  const money = async () => [await ledgerTotal(), (await delivery.read()).amount_due];

  await admin.ok.approve(before);
  expect(await money()).toEqual([2, null]);
  expect((await admin.put(delivery.path, { rate: 1 })).status).toBe(422);
  await admin.ok.put(company, { paid_by_invoice: true });
  await admin.ok.put(company, { rate: 0.5 });
  await admin.ok.approve(single);
  const approval = await admin.ok.post('/submission/bulk', { action: 'approve', submission_ids: [bulk] });
  expect(approval.money.credited).toBe(0);
  expect(await money()).toEqual([2, 1]);
  for (const id of [before, single]) await admin.ok.patch(`/submission/${id}`, { category_id: knock });
  await admin.ok.patch(`/submission/${bulk}`, { contributor: 'R2' });
  expect(await money()).toEqual([3, 1]);
  expect((await admin.patch(`/submission/${single}`, { company: 'Other' })).status).toBe(409);

  // The delivery keeps its terms, whatever becomes of the company's.
  await admin.ok.put(company, { paid_by_invoice: false, rate: 9 });
  await admin.ok.approve(late);
  const promise = { max_bad_percent: 30, confidence_percent: 80 };
  const check = await admin.ok.post(`/admin/spot_checks?delivery_id=${delivery.id}`, promise);
  for (const id of check.sample_ids) await admin.ok.approve(id, { listened_ms: 600 });
  expect((await admin.ok.get(`/admin/spot_checks/${check.id}/rest`)).to_approve).toEqual({
    count: 26 - check.sample_size,
    earnings: 0,
  });
  await admin.ok.post(`/admin/spot_checks/${check.id}/accept`);
  expect(await money()).toEqual([3, 14.5]);
  await admin.ok.put(delivery.path, { rate: 0.1 });
  const statement = await delivery.statement();
  expect(statement.at(-1)).toMatchObject({ amount_due: '2.9', note: '29 approved at 0.1 USD each.' });
  expect(
    columns(
      statement.slice(0, -1).filter(({ note }) => note),
      'amount_due',
    ),
  ).toEqual([['0']]);

  // A recording outside any delivery follows the company that it is given to.
  await addVendor('Bolt');
  const [loose] = await app.clips(1, { contributor: 'R3' });
  await admin.ok.approve(loose);
  const totals = [await ledgerTotal()];
  for (const name of ['Bolt', 'Acme', 'Bolt', null]) {
    await admin.ok.patch(`/submission/${loose}`, { company: name });
    totals.push(await ledgerTotal());
  }
  expect(totals).toEqual([5, 3, 5, 3, 5]);
  expect((await app.run('verify', {})).problems).toEqual([]);
});

test('parts arrive in any order and at any server, and the preview needs only a few', async () => {
  const { admin } = app;
  const padding = randomBytes(2 * PART_BYTES);
  const zip = zipOf(
    { 'list.csv': 'file,label\na.wav,Knock', 'a.wav': tone(), 'notes.pdf': padding },
    { level: 0 },
  );
  const delivery = await draftOf(admin, zip, { parts: [] });
  const asked = [];
  for (let needed; (needed = (await delivery.preview()).needs_part) !== null; asked.push(needed))
    await delivery.send(needed);
  expect(asked.length).toBeLessThanOrEqual(3);
  await loseFile(app, zip.subarray(0, PART_BYTES));
  expect((await admin.post(`${delivery.path}/start`, {})).status).toBe(409);
  await delivery.send(0, zip, admin.at(app.urls[1]));

  expect((await delivery.send(0, Buffer.from(zip).fill(1, 0, 9))).body.detail).toMatch(
    /^This is not the ZIP/,
  );
  expect((await delivery.send(2, zip.subarray(0, -1))).status).toBe(422);
  expect((await delivery.send(3)).status).toBe(422);
  await delivery.start();
  await loseFile(app, zip.subarray(0, PART_BYTES));
  for (const number of (await admin.ok.get(`${delivery.path}/parts`)).missing) await delivery.send(number);
  await runJob(app.ctx);
  expect(await delivery.read()).toMatchObject({ state: 'uploading', parts: { received: 2, total: 3 } });
  await delivery.send(0);
  await runJob(app.ctx);
  expect(await delivery.read()).toMatchObject({ state: 'imported', rows: { imported: 1 } });
  expect((await delivery.send(0)).status).toBe(409);
  expect(await isStored(zip.subarray(0, PART_BYTES))).toBe(false);

  await expect(draftOf(admin, zip, { size: 21 * 2 ** 30 })).rejects.toThrow(/413.*more than 20 GB/);
  const [bad, old] = [Buffer.from('Not a ZIP'), zipOf(doorbells(1))];
  const [discarded, forgotten] = [await draftOf(admin, bad), await draftOf(admin, old)];
  expect((await discarded.preview()).error).toMatch(/^The file is not a ZIP/);
  await admin.ok.delete(discarded.path);
  app.setTime(Date.now() + 8 * 86_400_000);
  await runJob(app.ctx);
  expect([await isStored(bad), await isStored(old), (await admin.get(forgotten.path)).status]).toEqual([
    false,
    false,
    404,
  ]);
});

test('an import that a full disk or a lost server cuts short goes on, and adds each recording once', async () => {
  const delivery = await draftOf(app.admin, zipOf(doorbells(6)));
  await delivery.start();
  const put = vi.fn(app.ctx.storage.put).mockImplementationOnce(app.ctx.storage.put);
  put.mockRejectedValue(Refusal.diskFull('The disk is full.'));
  await runJob({ ...app.ctx, storage: { ...app.ctx.storage, put } });
  expect(await delivery.read()).toMatchObject({
    state: 'importing',
    error: 'The disk is full.',
    rows: { failed: 0 },
  });

  // A server that is killed leaves its run behind.
  await app.ctx.db.execute(`update deliveries set run_id = gen_random_uuid(), updated_at = now()`);
  await runJob(app.ctx);
  expect((await delivery.read()).rows.waiting).toBeGreaterThan(3);
  app.setTime(Date.now() + 60_000);
  await runJob(app.ctx);
  expect(await delivery.read()).toMatchObject({
    state: 'imported',
    error: null,
    rows: { imported: 6, repeat: 0 },
    recordings: { undecided: 6 },
  });
});

test('a withdrawal leaves no audio, name or part, even in mid-import, and names the releases', async () => {
  const { admin } = app;
  await addVendor();
  const files = doorbells(4);
  const delivery = await deliver(app, files);
  const { '0.wav': approved, '1.wav': rejected, '2.wav': erased } = await delivery.recordings();
  await admin.ok.approve(approved.id);
  await admin.ok.reject(rejected.id);
  await admin.ok.post(`/submission/${erased.id}/withdraw`);
  expect((await delivery.statement())[2]).toMatchObject({ file: '', decision: 'withdrawn' });
  await app.run('createRelease', { release: { name: 'v1' }, filter: {}, zone: 'UTC' });

  expect(await admin.ok.post(`${delivery.path}/withdraw`)).toMatchObject({
    state: 'withdrawn',
    recordings: { withdrawn: 4 },
    amount_due: 0,
    releases: [{ name: 'v1' }],
  });
  for (const bytes of Object.values(files)) expect(await isStored(bytes)).toBe(false);
  expect(JSON.stringify(await delivery.statement())).not.toContain('.wav');
  // What may have been paid for stays out, and so does what was withdrawn by itself.
  const corrected = await deliver(app, files, { name: delivery.name });
  expect(Object.keys(await corrected.recordings()).sort()).toEqual(['1.wav', '3.wav']);

  const more = doorbells(8);
  const zip = zipOf(more);
  const running = await draftOf(admin, zip);
  await running.start();
  let withdrawal;
  const inspect = async (...args) => {
    await (withdrawal ??= admin.ok.post(`${running.path}/withdraw`));
    return app.ctx.audio.inspect(...args);
  };
  await runJob({ ...app.ctx, audio: { ...app.ctx.audio, inspect } });
  const { state, recordings } = await running.read();
  expect([state, recordings.undecided, recordings.withdrawn]).toEqual(['withdrawn', 0, 0]);
  for (const bytes of [zip, ...Object.values(more)]) expect(await isStored(bytes)).toBe(false);
  expect(JSON.stringify(await running.statement())).not.toContain('.wav');
  expect((await app.run('verify', {})).problems).toEqual([]);
});
