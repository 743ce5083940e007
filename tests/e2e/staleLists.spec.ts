import { readFileSync } from 'node:fs';
import { startPaypal } from '../support/paypal.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, filtered, heading, rowOf, rows, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

const unique = () => crypto.randomUUID().slice(0, 8);
const tickOf = (page, id) => rowOf(page, id).getByRole('checkbox');

test('ticks survive opening a row, stay in their tab, and leave with their row', async ({
  page,
  server,
  open,
}) => {
  const category = await server.addCategory();
  const [kept, undone] = await server.clips(2, { category: category.id });
  for (const id of [kept, undone]) await server.admin.ok.approve(id);
  const list = filtered('/reviewed', { category_id: category.id });
  await open(server.admin, list);
  for (const id of [kept, undone]) await tickOf(page, id).check();

  const other = await page.context().newPage();
  await other.goto(server.url + list);
  await expect(tickOf(other, kept)).not.toBeChecked();
  await other.close();

  await rowOf(page, kept).getByRole('link').click();
  await button(page, 'Back').click();
  await expect(tickOf(page, kept)).toBeChecked();
  await button(rowOf(page, undone), 'Undo').click();
  await expect(rows(page)).toHaveCount(1);
  const sent = page.waitForRequest(/submission\/export/);
  await button(page, 'Export Selected (1)').click();
  expect((await sent).postDataJSON().submission_ids).toEqual([kept]);
});

test('Assign on a stale Pending tab leaves a clip with the reviewer who has it', async ({
  page,
  server,
  open,
}) => {
  const [holder, other, category] = [
    await server.addUser('qa'),
    await server.addUser('qa'),
    await server.addCategory(),
  ];
  const [id] = await server.clips(1, { category: category.id });
  await open(server.admin, filtered('/admin/queue', { category_id: category.id }));
  await tickOf(page, id).check();
  await choose(page, 'Reviewer', other.email);
  await server.admin.ok.assign([id], holder);
  await button(page, 'Assign').click();
  await expect(toast(page, '1 submissions failed to assign.')).toBeVisible();
  expect((await server.admin.ok.get(`/submission/${id}`)).assigned_reviewer.id).toBe(holder.id);
});

test('a date typed just before a tab click applies, and Back leaves the list at once', async ({
  page,
  server,
  open,
}) => {
  const [qa, category] = [await server.addUser('qa'), await server.addCategory()];
  const [old] = await server.clips(1, {
    category: category.id,
    to: qa,
    submitted_at: '2025-03-01T15:00:00Z',
  });
  await server.clips(1, { category: category.id, to: qa });
  await open(server.admin, filtered('/admin/queue', { category_id: category.id }));
  await page.getByLabel('End date').fill('2025-03-01');
  await page.getByRole('tab', { name: 'Assigned' }).click();
  await expect(rows(page)).toContainText([old.slice(0, 8)]);
  await expect(rows(page)).toHaveCount(1);

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'User Accounts' }).click();
  await button(page, 'Today').click();
  await expect(page).toHaveURL(/today.*#user-accounts$/);
  await choose(page, 'Role', 'Customer');
  await expect(page).toHaveURL(/customer.*#user-accounts$/);
  await button(page, 'Back').click();
  await expect(heading(page, 'Settings')).toBeVisible();
});

test('a click that follows a typed date works, and an export has that date', async ({
  page,
  server,
  open,
}) => {
  const category = await server.addCategory();
  const [old] = await server.clips(1, { category: category.id, submitted_at: '2025-03-01T15:00:00Z' });
  const [recent] = await server.clips(1, { category: category.id });
  await open(server.admin, filtered('/admin/recordings', { category_id: category.id }));
  await expect(rows(page)).toHaveCount(2);
  await page.getByLabel('End date').fill('2025-03-01');
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  const csv = readFileSync(await (await download).path(), 'utf8');
  expect([csv.includes(old), csv.includes(recent)]).toEqual([true, false]);

  await page.getByLabel('Start date').fill('2025-01-01');
  await page.getByRole('link', { name: 'Companies' }).click();
  await expect(heading(page, 'Companies')).toBeVisible();
  await expect(page).toHaveURL(`${server.url}/companies`);
});

test('a half-typed filter holds up no other, and the queue keeps its tab and its own saved queries', async ({
  page,
  server,
  open,
}) => {
  const category = await server.addCategory();
  await open(server.admin, filtered('/admin/recordings', { metadata: 'room:hall' }));
  await button(page, 'Add filter').click();
  await page.getByRole('menuitem', { name: 'Save current query' }).click();
  await page.getByLabel('Query name').fill('Halls');
  await button(page, 'Save').click();
  await page.getByLabel('Metadata (key:value)').fill('room');
  await choose(page, 'Category', category.name);
  await expect(page).toHaveURL(new RegExp(category.id));
  await expect(page.getByRole('alert')).toContainText('must be a key and a value');
  await expect(button(page, 'Change')).toBeDisabled();

  await open(server.admin, filtered('/admin/queue', { status: 'under_review', category_id: category.id }));
  await button(page, 'Add filter').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Save current query...', 'Remove all filters']);
  await page.getByRole('menuitem', { name: 'Remove all filters' }).click();
  await expect(page.getByRole('combobox', { name: 'Category' })).toHaveText('All Categories');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Assigned (Awaiting Review)');
});

test('saving a staff note never writes back a payout address', async ({ page, server, open }) => {
  const [id] = await server.clips(1, { contributor: `person-${unique()}` });
  const path = `/admin/contributors/${(await server.admin.ok.get(`/submission/${id}`)).contributor.id}`;
  await open(server.admin, path);
  await page.getByLabel('Payout address').fill('old@example.com');
  await button(page, 'Save').click();
  await expect(toast(page, 'Contributor saved.')).toBeVisible();
  await expect(button(page, 'Save')).toBeDisabled();

  for (const [address, note] of [
    ['new@example.com', 'First note'],
    ['newer@example.com', 'Second note'],
  ]) {
    await server.admin.ok.put(path, { payout_address: address });
    await page.getByLabel('Staff notes').fill(note);
    await button(page, 'Save').click();
    await expect(page.getByLabel('Payout address')).toHaveValue(address);
    expect(await server.admin.ok.get(path)).toMatchObject({ payout_address: address, staff_notes: note });
  }
});

test('a double click makes one token and adds one reviewer, with no false message', async ({
  page,
  server,
  open,
}) => {
  const name = `Script ${unique()}`;
  await open(server.admin, '/settings#api-tokens');
  await button(page, 'Create Token').dblclick({ delay: 60 });
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Create').dblclick({ delay: 60 });
  await expect(page.getByRole('dialog', { name: 'Your new token' })).toBeVisible();
  expect(
    (await server.admin.ok.get('/admin/tokens')).data.filter((token) => token.name === name),
  ).toHaveLength(1);

  const email = `${unique()}@example.com`;
  await open(server.admin, '/admin/manage-reviewers');
  await page.getByLabel('Reviewer email').fill(email);
  await button(page, 'Add Reviewer').dblclick({ delay: 60 });
  await expect(rows(page).filter({ hasText: email })).toHaveCount(1);
  await expect(page.getByText(/already a QA Reviewer|valid email/)).toHaveCount(0);
});

test('a withdrawn approval is marked and filtered as such, and a rename that only changes case shows', async ({
  page,
  server,
  open,
}) => {
  const { admin } = server;
  const contributor = `person-${unique()}`;
  const [gone] = await server.clips(2, { category: 'Knock', contributor });
  const { category_id, contributor: person } = await admin.ok.get(`/submission/${gone}`);
  await admin.ok.approve(gone);
  await admin.ok.post(`/submission/${gone}/withdraw`);
  await admin.ok.put(`/category/${category_id}`, { name: 'KNOCK' });
  await open(admin, filtered('/admin/recordings', { contributor_id: person.id }));
  await expect(rowOf(page, gone)).toContainText(/KNOCK.*ApprovedWithdrawn/);
  await choose(page, 'Status', 'Not Withdrawn');
  await expect(rows(page)).toHaveCount(1);
  await expect(rowOf(page, gone)).toHaveCount(0);
  await admin.ok.put(`/category/${category_id}`, { name: 'Knock' });
});

test('the queue offers self-feeding, and Payout History follows PayPal', async ({ page, open }) => {
  test.slow();
  const paypal = await startPaypal();
  const own = await startServer(paypal.env);
  try {
    const category = await own.addCategory({ rate: 1 });
    const [id] = await own.clips(1, { category: category.id, contributor: 'paid@example.com' });
    await open(own.admin, '/admin/queue');
    await page.getByLabel('Assign recordings automatically').click();
    await expect(page.getByLabel('Assign recordings automatically')).toBeChecked();
    expect((await own.admin.ok.get('/admin/policy')).self_feed).toBe(true);

    await own.admin.ok.approve(id);
    await open(own.admin, '/admin/payouts');
    await expect(page.getByText('No payouts found.')).toBeVisible();
    await own.admin.ok.post('/payout/request', { contributor: 'paid@example.com' });
    await expect(rows(page)).toContainText([/\$1\.00(In Progress|Completed)/], { timeout: 60_000 });
    await button(page, 'Details').click();
    await page.getByRole('link', { name: 'Show in the Audit Log' }).click();
    await expect(rows(page).last()).toContainText('A payout of $1.00 was requested for paid@example.com.');
  } finally {
    await own.close();
    paypal.close();
  }
});
