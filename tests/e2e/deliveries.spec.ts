import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { PART_BYTES } from '#contract/deliveries';
import { tone } from '../support/client.ts';
import { draftOf, readStatement, zipOf } from '../support/deliveries.ts';
import { hasShared, shared } from '../support/shared.ts';
import { workbook } from '../support/workbook.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, failCall, heading, rows, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

const panel = (page, name) => page.getByRole('region', { name, exact: true });
const card = (page, label) =>
  page.locator('dl > div').filter({ has: page.getByText(label, { exact: true }) });
const tableOf = (name) => parse(readFileSync(shared('recordings', name)), { columns: true });

async function addDelivery(page, pick, company) {
  await button(page, 'Add Delivery').click();
  await pick(page.getByRole('dialog'));
  await page.getByRole('dialog').getByRole('combobox', { name: 'Company' }).fill(company);
  await page.getByRole('dialog').getByLabel('Name').click();
  await button(page, 'Preview').dblclick();
}

test('the real recordings come as a ZIP with an xlsx of foreign headers, and reach the statement', async ({
  page,
  open,
}) => {
  test.skip(!hasShared, 'There is no ../shared beside this checkout.');
  test.setTimeout(400_000);
  // The other tests' lists must not have these recordings in them.
  const server = await startServer();
  try {
    const { admin } = server;
    await admin.ok.post('/admin/companies', { name: 'Tonwerk', paid_by_invoice: true, rate: 0.35 });
    const clips = tableOf('manifest.csv');
    const escaped = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;');
    const Aufnahmen = [
      ['Lieferung März'],
      ['Datei', 'Geräusch', 'Aufgenommen von', 'Lizenz'],
      ...clips.map(({ file, category, contributor, license }) =>
        [file.replace('/', '\\'), category === 'Dog Sounds' ? 'Hund' : category, contributor, license].map(
          escaped,
        ),
      ),
    ];
    const audio = clips.map(({ file }) => [`März/${file}`, readFileSync(shared('recordings', file))]);
    const buffer = zipOf(
      { 'März/Liste.xlsx': workbook({ Aufnahmen }), ...Object.fromEntries(audio) },
      { level: 0 },
    );

    await open(admin, '/admin/deliveries');
    const file = { name: 'März.zip', mimeType: 'application/zip', buffer };
    await addDelivery(
      page,
      (dialog) => dialog.locator('input[type=file]').first().setInputFiles(file),
      'Tonwerk',
    );
    await expect(page.getByRole('combobox', { name: /^File/ })).toHaveText('Datei');
    await choose(page, /^Category/, 'Geräusch');
    await choose(page, 'Recordist', 'Aufgenommen von');
    await choose(page, 'Licence', 'Lizenz');
    await choose(page, /^Hund/, 'Dog Sounds');
    await button(page, /^Add all \d+ as new$/).click();
    await expect(card(page, 'Bad rows')).toContainText('0');
    expect((await admin.ok.get('/submission/all')).total_count).toBe(0);
    await button(page, 'Import 237 recordings').click();
    await expect(page.getByText('In review')).toBeVisible({ timeout: 300_000 });

    const id = page.url().split('/').at(-1);
    const { data: recordings } = await admin.ok.get(`/submission/all?limit=1000&delivery_id=${id}`);
    const idOf = (path) => recordings.find(({ original_name }) => path.endsWith(`/${original_name}`)).id;
    expect((await admin.ok.get('/submission/all?metadata=license:CC0')).total_count).toBe(
      clips.filter(({ license }) => license === 'CC0').length,
    );
    // They arrive with the levels that ffmpeg measures.
    for (const measured of tableOf('measured.csv')) {
      const [path, seconds, ...levels] = Object.values(measured);
      const { analysis } = await admin.ok.get(`/submission/${idOf(path)}`);
      expect(Math.abs(analysis.duration_s - seconds), path).toBeLessThan(0.1);
      for (const [index, key] of ['peak_dbfs', 'rms_dbfs', 'loudness_lufs'].entries())
        expect(Math.abs(analysis[key] - levels[index]), `${path} ${key}`).toBeLessThan(0.5);
    }

    for (const { file } of clips.slice(0, 7)) await admin.ok.reject(idOf(file), { reason: 'Wrong category' });
    await admin.ok.post(`/submission/bulk?delivery_id=${id}`, { action: 'approve' });
    await page.reload();
    await expect(card(page, 'Amount due')).toContainText('$80.50');
    await expect(panel(page, 'Reasons for rejection')).toContainText('Wrong category 7');
    const download = page.waitForEvent('download');
    await button(page, 'Statement').click();
    expect((await download).suggestedFilename()).toBe('statement-Tonwerk-März.csv');
    const statement = readStatement(readFileSync(await (await download).path()));
    expect(statement.pop()).toMatchObject({ file: 'Total', amount_due: '80.5', currency: 'USD' });
    expect(
      statement.map(({ file, category, decision, reason, amount_due }) => [
        file,
        category,
        decision,
        reason,
        amount_due,
      ]),
    ).toEqual(
      clips.map(({ file, category }, place) => [
        file,
        category,
        ...(place < 7 ? ['rejected', 'Wrong category', '0'] : ['approved', '', '0.35']),
      ]),
    );
  } finally {
    await page.close();
    await server.close();
  }
});

test("a folder's upload outlasts a lost connection and a closed tab, and the delivery is checked and withdrawn", async ({
  page,
  server,
  open,
}, { outputDir }) => {
  const { name: category } = await server.addCategory();
  const names = Array.from({ length: 12 }, (_, n) => `${n}.wav`);
  const folder = `${outputDir}/spring`;
  const files = {
    'a list.csv': ['file,label', ...[...names, 'gone.wav'].map((name) => `${name},${category}`)].join('\n'),
    ...Object.fromEntries([...names, 'extra.wav'].map((name) => [name, tone()])),
    'zz.pdf': randomBytes(2 * PART_BYTES),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content);
  const pickFolder = (scope) => scope.locator('input[webkitdirectory]').setInputFiles(folder);

  await open(server.admin, '/admin/deliveries');
  const reconnect = await failCall(page, /parts\/[12]$/, 'offline');
  await addDelivery(page, pickFolder, `Vendor of ${category}`);
  await expect(heading(page, 'spring')).toBeVisible();
  await expect(panel(page, 'Upload')).toContainText('goes on by itself');
  await expect(rows(panel(page, 'What would be left out'))).toContainText([
    /gone\.wav.*Missing/,
    /extra\.wav.*Unlisted/,
  ]);
  await expectAccessible(page);
  await button(page, 'Import 12 recordings').click();
  await button(page.getByRole('dialog'), 'Import 12 recordings').click();
  await expect(page.getByText('Uploading', { exact: true })).toBeVisible();

  page.once('dialog', (asking) => asking.accept());
  await page.reload();
  await reconnect();
  const upload = panel(page, 'Upload');
  await upload.locator('input[type=file]').first().setInputFiles(`${folder}/0.wav`);
  await expect(toast(page, /^That is not spring/)).toBeVisible();
  await pickFolder(upload);
  await expect(page.getByText('In review')).toBeVisible();
  await expect(rows(panel(page, 'Not imported'))).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Recordings: 12' }).click();
  await expect(page.getByRole('combobox', { name: 'Delivery' })).toHaveValue(/^spring/);
  await expect(rows(page)).toHaveCount(12);
  await page.goBack();
  await button(page, 'Spot Check').click();
  await page.getByRole('dialog').getByRole('spinbutton').first().fill('40');
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page).toHaveURL(/spot-checks\//);
  await expect(page.getByRole('main')).toContainText('spring');
  await page.goBack();

  await button(page, 'Withdraw').click();
  await page.getByRole('checkbox').check();
  await button(page.getByRole('dialog'), 'Withdraw').click();
  await expect(page.getByText('This delivery has been withdrawn.')).toBeVisible();
  await expect(card(page, 'Recordings')).toContainText('12 withdrawn');
});

test("a draft keeps its choices through a visit to another page, and takes up another tab's", async ({
  page,
  server,
  open,
}) => {
  const { name: category } = await server.addCategory();
  const zip = zipOf({ 'list.csv': 'Datei,Geräusch,Sprecher\na.wav,Hund,R1', 'a.wav': tone() });
  const draft = await draftOf(server.admin, zip, { company: `Vendor of ${category}` });
  const savedChoices = async () => (await draft.read()).choices;
  async function leaveAndReturn(meanwhile) {
    await page.getByRole('link', { name: 'Change how it is paid' }).click();
    await expect(page.getByLabel('Paid by invoice')).toBeVisible();
    await meanwhile?.();
    await page.goBack();
    await expect(button(page, 'Import 1 recording')).toBeEnabled();
  }

  await open(server.admin, `/admin/deliveries/${draft.id}`);
  await choose(page, /^Category/, 'Geräusch');
  await choose(page, /^Hund/, category);
  await expect(button(page, 'Import 1 recording')).toBeEnabled();
  const chosen = await savedChoices();
  await leaveAndReturn();
  await expect(page.getByRole('combobox', { name: /^Hund/ })).toHaveText(category);
  expect(await savedChoices()).toEqual(chosen);

  const elsewhere = { ...chosen, columns: { ...chosen.columns, contributor: 'Sprecher' } };
  await leaveAndReturn(() => draft.preview(elsewhere));
  await expect(page.getByRole('combobox', { name: /^Recordist/ })).toHaveText('Sprecher');
  await choose(page, /^Hund/, 'Doorbell');
  await expect.poll(async () => (await savedChoices()).categories).not.toEqual(chosen.categories);
  expect((await savedChoices()).columns).toEqual(elsewhere.columns);

  // This tab stays open while another chooses.
  await draft.preview({ ...(await savedChoices()), date_order: 'dmy' });
  await choose(page, /^Hund/, category);
  await expect.poll(savedChoices).toEqual({ ...elsewhere, date_order: 'dmy' });
});

test("a delivery's page says who is paid by its own rate, after its company's has changed", async ({
  page,
  server,
  open,
}) => {
  const { admin } = server;
  const { name: category } = await server.addCategory();
  const company = await admin.ok.post('/admin/companies', {
    name: `Vendor of ${category}`,
    paid_by_invoice: true,
  });
  const delivery = await draftOf(admin, zipOf({ [`${category}/a.wav`]: tone() }), { company: company.name });
  await delivery.start();
  await open(admin, delivery.path);
  await expect(page.getByRole('alert')).toContainText('is paid by invoice, but has no rate');

  await admin.ok.put(`/admin/companies/${company.id}`, { paid_by_invoice: false });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('pay neither the company nor its recordists');
  await button(page, 'Edit').click();
  await page.getByRole('dialog').getByRole('spinbutton').fill('');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText(
    "each approval earns its recordist the category's rate",
  );
});
