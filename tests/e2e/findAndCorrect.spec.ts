import { readFileSync } from 'node:fs';
import { earshot } from '../support/cli.ts';
import { tone } from '../support/client.ts';
import { hasShared, shared } from '../support/shared.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, filtered, heading, rowOf, rows, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

const dialog = (page) => page.getByRole('dialog');
const unique = () => crypto.randomUUID().slice(0, 8);
const playing = (page) =>
  page
    .locator('audio')
    .evaluateAll((all) => all.flatMap((audio, row) => (!audio.paused && audio.currentTime ? row : [])));

async function addFilter(page, label, value) {
  await button(page, 'Add filter').click();
  await page.getByRole('menuitemcheckbox', { name: label }).click();
  await expect(page.getByRole('menu')).toBeHidden();
  await page.getByLabel(label).fill(value);
}

async function change(page, action) {
  await button(page, 'Change').click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function pick(scope, label, name) {
  await scope.getByRole('combobox', { name: label }).fill(name);
  await scope.page().getByRole('option', { name }).click();
}

test('the CC-BY dog clips over 4 s are found, heard and moved, and the earnings and the log follow', async ({
  page,
  open,
}) => {
  test.skip(!hasShared, 'There is no ../shared beside this checkout.');
  test.setTimeout(240_000);
  const own = await startServer();
  try {
    const { admin } = own;
    const manifest = ['--manifest', shared('recordings/manifest.csv'), '--create-categories'];
    await earshot(['import', shared('recordings'), ...manifest, '--data', own.data]);
    const dogs = (await admin.ok.get('/category')).data.find(({ name }) => name === 'Dog Sounds');
    await admin.ok.put(`/category/${dogs.id}`, { rate: 0.25 });
    await own.addCategory({ name: 'Barking', rate: 0.4 });
    await own.clips(1, { category: dogs.id, submission_metadata: { license: 'CC-BY' } });
    await admin.ok.post(`/submission/bulk?category_id=${dogs.id}`, { action: 'approve' });

    await open(admin, '/admin/recordings');
    await choose(page, 'Category', 'Dog Sounds');
    await expect(page.getByText('of 25 |')).toBeVisible();
    await addFilter(page, 'Metadata (key:value)', 'license:cc-by');
    await expect(rows(page)).toHaveCount(9);
    await addFilter(page, 'Min. duration (s)', '4');
    await expect(rows(page)).toHaveCount(8);

    for (const row of [0, 1]) {
      await rows(page).nth(row).getByRole('button', { name: 'Play' }).click();
      await expect.poll(() => playing(page)).toEqual([row]);
    }
    await expect(heading(page, 'All Recordings')).toBeVisible();
    await expectAccessible(page);

    await change(page, 'Move to a category');
    await pick(dialog(page), 'Move to', 'Barking');
    await button(page, 'Continue').click();
    await expect(dialog(page).getByRole('status')).toHaveText(
      '8 recordings will move to Barking.Taken back$2.00Credited$3.20Change in earnings+$1.20',
    );
    await expectAccessible(page);
    await button(page, 'Move 8 recordings').click();
    await expect(toast(page, 'Moved 8 recordings.')).toBeVisible();
    await expect(page.getByText('Nothing matches these filters.')).toBeVisible();

    await choose(page, 'Category', 'Barking');
    await rows(page).first().getByRole('link').click();
    await page.getByRole('link', { name: 'Show in the Audit Log' }).click();
    await expect(rows(page).first()).toContainText(
      'Moved from Dog Sounds to Barking. $0.25 was taken back. $0.40 was credited. This was done in bulk.',
    );
    await expect(rows(page)).toHaveCount(3);
    await expectAccessible(page);
    await rows(page).first().getByRole('link').nth(1).click();
    await page.getByRole('tab', { name: 'Ledger' }).click();
    await expect(page.getByRole('table')).toContainText('Barking$0.40');
    await expect(page.getByRole('table')).toContainText('-$0.25');
  } finally {
    await own.close();
  }
});

test('a filter is sorted, saved and shared, and the chosen columns are remembered', async ({
  page,
  server,
  open,
}) => {
  const [room, company] = [`cocina de José ${unique()}`, `Vendor ${unique()}`];
  const ids = [];
  for (const seconds of [2, 1, 3])
    ids.push(...(await server.clips(1, { audio: tone(seconds), company, submission_metadata: { room } })));
  await open(server.admin, '/admin/recordings');
  await page.getByPlaceholder('Search', { exact: true }).fill(room.replace('José', 'jose'));
  await expect(rows(page)).toHaveCount(3);
  await page.getByRole('table').getByText('Duration').click();
  await expect(rows(page)).toContainText([ids[1], ids[0], ids[2]].map((id) => id.slice(0, 8)));

  await button(page, 'Columns').click();
  await page.getByRole('option', { name: 'Company' }).getByRole('switch').check();
  await page.keyboard.press('Escape');
  await button(page, 'Add filter').click();
  await page.getByRole('menuitem', { name: 'Save current query' }).click();
  await page.getByLabel('Query name').fill('Kitchens');
  await button(page, 'Save').click();

  await page.reload();
  await expect(rows(page)).toContainText([company, company, company]);
  await server.clips(1);
  await page.getByRole('link', { name: 'All Recordings' }).click();
  await expect(page.getByPlaceholder('Search', { exact: true })).toHaveValue('');
  await button(page, 'Add filter').click();
  await page.getByRole('menuitem', { name: 'Kitchens' }).click();
  await expect(rows(page)).toContainText([ids[1], ids[0], ids[2]].map((id) => id.slice(0, 8)));
});

test('Reviewed Items can show the category, file and company, and its CSV has them', async ({
  page,
  server,
  open,
}) => {
  const [category, company] = [await server.addCategory(), `Vendor ${unique()}`];
  const [id] = await server.clips(1, { category: category.id, company, name: 'hallway.wav' });
  await server.admin.ok.approve(id);
  await open(server.admin, filtered('/reviewed', { category_id: category.id }));
  await expect(rowOf(page, id)).not.toContainText(company);
  await button(page, 'Columns').click();
  for (const name of ['Category', 'File', 'Company'])
    await page.getByRole('option', { name }).getByRole('switch').check();
  await page.keyboard.press('Escape');
  await expect(rowOf(page, id)).toContainText(`${category.name}hallway.wav${company}`);

  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  for (const text of [category.name, 'hallway.wav', company]) expect(csv).toContain(`"${text}"`);
  expect(csv).not.toContain('waveform');
});

test('a bulk action does no more than was confirmed', async ({ page, server, open }) => {
  const category = await server.addCategory({ rate: 1 });
  const fields = { category: category.id, contributor: `earner-${unique()}` };
  const [ticked] = await server.clips(3, fields);
  const count = async (status) =>
    (await server.admin.ok.get(`/submission/all?category_id=${category.id}&status=${status}`)).total_count;
  await open(server.admin, filtered('/admin/recordings', { category_id: category.id }));

  await rowOf(page, ticked).getByRole('checkbox').check();
  await change(page, 'Reject');
  await button(page, 'Continue').click();
  await expect(page.getByText('Please select a rejection reason.')).toBeVisible();
  await choose(page, 'Rejection reason', 'Spam');
  await button(page, 'Continue').click();
  await button(page, 'Reject 1 recording').dblclick();
  await expect(rowOf(page, ticked)).toContainText('Rejected');
  await expect(page.getByText('Left as they were')).toHaveCount(0);

  await change(page, 'Approve');
  await button(page, 'Continue').click();
  await expect(dialog(page)).toContainText(
    /2 recordings will be approved.*Credited\$2\.00.*stay as they are1 ×/,
  );
  await server.clips(1, fields);
  await button(page, 'Approve 2 recordings').click();
  await expect(dialog(page)).toContainText(/more than you confirmed.*3 recordings will be approved/);
  expect(await count('approved')).toBe(0);
  await button(page, 'Approve 3 recordings').click();
  await expect(toast(page, 'Approved 3 recordings.')).toBeVisible();
  expect([await count('approved'), await count('rejected')]).toEqual([3, 1]);
});

test('fields are set in bulk and edited singly, and nothing else is written back', async ({
  page,
  server,
  open,
}) => {
  const { admin } = server;
  const [category, other] = [await server.addCategory(), await server.addCategory({ rate: 2 })];
  const submission_metadata = { room: 'hall', distance: 2, tags: ['a'], old: 'x' };
  const [id] = await server.clips(2, { category: category.id, submission_metadata, ai_confidence: 0.57 });
  await admin.ok.approve(id);
  await open(admin, filtered('/admin/recordings', { category_id: category.id }));
  await expect(rows(page)).toHaveCount(2);

  const newcomer = `new-${unique()}`;
  await change(page, 'Edit fields');
  await button(page, 'Continue').click();
  await expect(toast(page, 'Please give at least one field to change.')).toBeVisible();
  await page.getByLabel('Or someone new').fill(newcomer);
  await button(page, 'Add').click();
  await page.getByRole('textbox', { name: 'Key' }).fill('old');
  await button(page, 'Continue').click();
  await expect(dialog(page).getByRole('status')).toContainText(
    new RegExp(`${newcomer}, who is added.*old\\(removed\\)`),
  );
  await button(page, 'Edit 2 recordings').click();
  await expect(rows(page)).toContainText([newcomer, newcomer]);

  await rowOf(page, id).getByRole('link').click();
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expect(page.getByLabel('AI confidence (%)')).toHaveValue('57');
  await pick(page.getByRole('main'), 'Category', other.name);
  await expect(page.getByText("it earns the new category's $2.00")).toBeVisible();
  await page.getByLabel('AI confidence (%)').fill('101');
  await button(page, 'Save').click();
  await expect(page.getByLabel('AI confidence (%)')).toHaveAccessibleDescription('Must be from 0 to 100');
  await page.getByLabel('AI confidence (%)').fill('57');
  await page.locator('textarea:text-is("2")').first().fill('3');
  await expect(toast(page, /./)).toBeHidden();
  await expectAccessible(page);
  await admin.ok.patch(`/submission/${id}`, {
    ai_confidence: 0.1,
    submission_metadata: { distance: 2, tags: ['a'], floor: 1 },
  });
  await button(page, 'Save').click();
  await expect(page).toHaveURL(`${server.url}/content/${id}`);
  await expect(page.getByRole('region', { name: 'Admin View' })).toContainText(
    `to ${other.name}. $2.00 was credited.`,
  );
  const stored = await admin.ok.get(`/submission/${id}`);
  expect(stored).toMatchObject({
    category_id: other.id,
    ai_confidence: 0.1,
    contributor: { name: newcomer },
  });
  expect(stored.submission_metadata).toEqual({ distance: 3, tags: ['a'], floor: 1 });
});

test('a category is merged into another, and the log tells a new rate', async ({ page, server, open }) => {
  const [from, into] = [await server.addCategory(), await server.addCategory({ rate: 0.25 })];
  await server.clips(2, { category: from.id });
  await server.admin.ok.put(`/category/${into.id}`, { rate: 0.3 });
  await open(server.admin, '/categories');
  await button(page, `Merge ${from.name}`).click();
  await pick(dialog(page), 'Merge into', into.name);
  await button(dialog(page), 'Merge').click();
  await expect(rows(page).filter({ hasText: into.name })).toContainText('$0.302Active');
  await expect(rows(page).filter({ hasText: from.name })).toContainText('Archived');

  await open(server.admin, '/admin/audit-log');
  await expect(page.getByText(`The category ${from.name} was merged into ${into.name}.`)).toBeVisible();
  await expect(
    page.getByText(`${into.name} was edited. The rate changed from $0.25 to $0.30.`),
  ).toBeVisible();
});

test('a rejection reason is added, used and archived, and the nine cannot be changed', async ({
  page,
  server,
  open,
}) => {
  const name = `Contains speech ${unique()}`;
  const [id] = await server.clips(1);
  await open(server.admin, '/rejection-reasons');
  await expect(rows(page).filter({ hasText: 'Built in' })).toHaveCount(9);
  await expect(button(page, 'Archive Spam')).toHaveCount(0);
  await button(page, 'Add Reason').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('   ');
  await button(page, 'Save').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveAccessibleDescription('Required');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').click();
  await expect(rows(page).last()).toContainText(`${name}Active`);

  await server.admin.ok.reject(id, { reason: name, notes: 'A card number' });
  await button(page, `Archive ${name}`).click();
  await expect(rows(page).last()).toContainText('Archived');
  await expect(button(page, `Delete ${name}`)).toHaveCount(0);
  await expect(toast(page, /./)).toBeHidden();
  await expectAccessible(page);
  await open(server.admin, filtered('/admin/recordings', { reason: name }));
  await expect(rows(page)).toHaveCount(1);
  await open(server.admin, filtered('/admin/audit-log', { submission_id: id }));
  await expect(rows(page).first()).toContainText(`Rejected for “${name}”. Notes: “A card number”`);
});
