import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { button, choose, failCall, filtered, rows, toast } from './support/screen.ts';

const unique = () => crypto.randomUUID().slice(0, 8);
const rowWith = (page, text) => rows(page).filter({ hasText: text });

async function exported(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a category is made, edited, archived and restored', async ({ page, server, open }) => {
  const name = `Chime ${unique()}`;
  await open(server.admin, '/categories/create');
  await page.getByRole('textbox', { name: 'Name' }).fill('doorbell');
  await choose(page, 'Parent', 'Doorbell');
  await page.getByLabel('Target').fill('25');
  await page.getByLabel('Guidance').fill('The whole chime.');
  await page.getByLabel('Rate (USD)').fill('0.125');
  await button(page, 'Save').click();
  await expect(page.getByText('Finer than the smallest unit')).toBeVisible();
  await page.getByLabel('Rate (USD)').fill('0.35');
  await button(page, 'Save').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveAccessibleDescription(
    'There is already a category "Doorbell".',
  );
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').click();
  await expect(rowWith(page, name)).toContainText('Doorbell25$0.350Active');

  await page.getByRole('link', { name: `Edit ${name}` }).click();
  await expect(page.getByLabel('Guidance')).toHaveValue('The whole chime.');
  await choose(page, 'Parent', 'Clear value');
  await page.getByLabel('Target').clear();
  await button(page, 'Save').click();
  await expect(rowWith(page, name)).toContainText(`${name}–$0.35`);
  await button(page, `Archive ${name}`).click();
  await expect(rowWith(page, name)).toContainText('Archived');
  await button(page, `Restore ${name}`).click();
  await expect(rowWith(page, name)).toContainText('Active');
});

test('a company is made and renamed, and one in use is archived instead of deleted', async ({
  page,
  server,
  open,
}) => {
  const name = `Affiliate ${unique()}`;
  await open(server.admin, '/companies');
  await button(page, 'Add Company').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(`Old ${name}`);
  await button(page, 'Save').click();
  await rowWith(page, name).getByText(name).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').click();
  await button(page, `Delete ${name}`).click();
  await server.clips(1, { company: name });
  await button(page, 'Confirm').click();
  await expect(toast(page, `${name} is in use, so it was archived instead.`)).toBeVisible();
  await expect(rowWith(page, name)).toContainText('1Archived');
});

test('search lists every match that the viewer may open', async ({ page, server, open }) => {
  const [qa, tag] = [await server.addUser('qa'), `zz${unique()}`];
  const [own] = await server.clips(1, { name: `${tag}.wav`, to: qa });
  await server.clips(2, { contributor: tag });
  const search = async (text) => {
    await page.getByRole('searchbox').fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByPlaceholder('Search', { exact: true })).toHaveValue(text);
  };
  await open(server.admin, '/settings');
  await search(tag);
  await expect(rows(page)).toHaveCount(3);
  await search(own.slice(0, 8));
  await expect(rows(page)).toHaveText([new RegExp(`${tag}.wav`)]);

  await page.setViewportSize({ width: 390, height: 844 });
  await open(qa, '/settings');
  await button(page, 'Search recordings').click();
  await expect(page.getByRole('searchbox')).toBeFocused();
  await search(tag);
  await expect(rows(page)).toHaveCount(1);
});

test('CSV holds every match beyond the page, with formulas as text', async ({ page, server, open }) => {
  const category = await server.addCategory();
  const ids = await server.clips(4, { category: category.id, name: '=1+é.wav' });
  await server.admin.ok.approve(ids.pop());
  await open(server.admin, `${filtered('/admin/queue', { category_id: category.id })}&perPage=2`);
  await expect(rows(page)).toHaveCount(2);
  const csv = await exported(page);
  const [head, ...lines] = csv.trimEnd().split('\r\n');
  expect(head).toMatch(/^\uFEFF"id",.*"category.name"/);
  expect(lines.map((line) => line.slice(1, 37))).toEqual(ids.reverse());
  expect(lines[0]).toContain(`,"'=1+é.wav",`);

  await failCall(page, /submission\/all/);
  await button(page, 'Export CSV').click();
  await expect(toast(page, 'Failed to export the list.')).toBeVisible();
});

test('a long export shows its progress and can be stopped', async ({ page, server, open }) => {
  await server.clips(1);
  await open(server.admin, '/admin/recordings');
  const data = Array.from({ length: 1000 }, (_, id) => ({ id }));
  await page.route(/skip=0&limit=1000/, (route) => route.fulfill({ json: { data, total_count: 2500 } }));
  await page.route(/skip=1000&limit=1000/, () => {});
  await button(page, 'Export CSV').click();
  await button(page, 'Stop export (1,000 of 2,500)').click();
  await expect(button(page, 'Export CSV')).toBeEnabled();
});

test("a subcategory with no rate says so, and takes its parent's with one click", async ({
  page,
  server,
  open,
}) => {
  const parent = await server.addCategory({ rate: 0.4 });
  const add = (name) => server.addCategory({ name: `A ${name} ${parent.name}`, parent_id: parent.id });
  const [listed, edited] = [await add('listed'), await add('edited')];
  const take = "Use the parent's rate ($0.40)";

  await open(server.admin, '/categories');
  const row = page.getByRole('row').filter({ hasText: listed.name });
  await expect(row).toContainText('Earns nothing');
  await button(row, take).click();
  await expect(row).not.toContainText('Earns nothing');

  await page.goto(`${server.url}/categories/${edited.id}`);
  await expect(page.getByText('Recordings in this subcategory earn nothing.')).toBeVisible();
  await button(page, take).click();
  await button(page, 'Save').click();
  await expect(page).toHaveURL(/categories$/);
  for (const { id } of [listed, edited])
    expect((await server.admin.ok.get(`/category/${id}`)).rate).toBe(0.4);
});
