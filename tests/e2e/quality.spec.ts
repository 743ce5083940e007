import { readFileSync } from 'node:fs';
import { restoredCopy } from './support/restored.ts';
import { unzip } from '../support/zip.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, filtered, rowOf, rows, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

// The settings here hold for everyone, so these tests have a server of their own.
let own;
test.beforeAll(async () => void (own = await startServer()));
test.afterAll(() => own.close());

test('settings start second reviews; a disagreement is heard, settled, scored and logged', async ({
  page,
  open,
}) => {
  await open(own.admin, '/admin/quality');
  await expect(page.getByText('No disagreements to settle.')).toBeVisible();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByLabel('Gold share (%)').fill('60');
  await page.getByLabel('Second review share (%)').fill('100');
  await button(page, 'Save settings').click();
  await expect(page.getByText('Enter a number from 0 to 50.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Gold share (%)').fill('0');
  await button(page, 'Save settings').click();
  await expect(toast(page, 'Settings saved.')).toBeVisible();

  const [first, second] = [await own.addUser('qa'), await own.addUser('qa')];
  const [id] = await own.clips(1, { to: first });
  await first.ok.approve(id);
  await second.ok.reject((await second.ok.post('/review/next')).data[0].id, { notes: 'Only noise' });
  await page.goto(`${own.url}/admin/quality`);
  await expect(rowOf(page, id)).toContainText('Only noise');
  await expectAccessible(page);
  await button(page, 'Listen and settle').click();
  await expect(button(page.getByRole('dialog'), 'Play')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Side with the second').click();
  await expect(page.getByText('No disagreements to settle.')).toBeVisible();
  await choose(page, 'Show', 'Settled');
  await expect(rowOf(page, id)).toContainText(own.admin.email);
  expect((await own.admin.ok.get(`/submission/${id}`)).status).toBe('rejected');

  await own.admin.ok.post('/admin/gold', { submission_ids: [id], gold: true });
  await page.getByRole('tab', { name: 'Gold clips' }).click();
  await expect(rowOf(page, id)).toContainText('No answers yet');
  await expectAccessible(page);
  await button(page, 'Remove').click();
  await expect(page.getByText('No gold clips yet.')).toBeVisible();

  await page.goto(`${own.url}/admin/analytics`);
  await expect(page.getByText(/Krippendorff's alpha\): 0\.00/)).toBeVisible();
  await expect(page.getByRole('row').filter({ hasText: second.email })).toContainText('0 of 1; 0% to 79%');

  await page.getByRole('link', { name: 'Audit Log' }).click();
  await expect(rows(page).first()).toContainText('The recording is no longer gold.');
  await expectAccessible(page);
  await choose(page, 'Event', 'Decision overturned');
  await expect(rows(page).first()).toContainText(
    /The (approval|rejection) by .* was overturned\. The recording stands/,
  );
  await expect(rows(page)).toHaveCount(1);
  await expect(rowOf(page, id)).toContainText(first.email);
});

test('a move is shown, settled and paid, and the settlement can be undone', async ({ page, open }) => {
  await own.admin.ok.put('/admin/policy', { second_review_percent: 100 });
  const [filed, moved] = [await own.addCategory({ rate: 1 }), await own.addCategory({ rate: 0.25 })];
  for (const { id } of (await own.admin.ok.get('/admin/users/qa-reviewers')).data)
    await own.admin.ok.put(`/admin/users/${id}/availability`, { is_available: false });
  const [first, second] = [await own.addUser('qa'), await own.addUser('qa')];
  const [id] = await own.clips(1, { to: first, category: filed.id, contributor: 'Mover' });
  await first.ok.reject(id, { reason: 'Wrong category' });
  await second.ok.approve((await second.ok.post('/review/next')).data[0].id, { category_id: moved.id });
  const outcome = async () => {
    const { status, category, contributor } = await own.admin.ok.get(`/submission/${id}`);
    return [status, category.id, (await own.admin.ok.get(`/admin/contributors/${contributor.id}`)).balance];
  };

  await open(own.admin, '/admin/quality');
  await expect(rowOf(page, id)).toContainText(`Moved to ${moved.name}`);
  await button(rowOf(page, id), 'Listen and settle').click();
  await expect(page.getByRole('dialog')).toContainText(`Moved to ${moved.name}`);
  await button(page, 'Side with the second').click();
  await expect(toast(page, 'Disagreement settled.')).toBeVisible();
  expect(await outcome()).toEqual(['approved', moved.id, 0.25]);

  await choose(page, 'Show', 'Settled');
  await button(rowOf(page, id), 'Undo').click();
  await expect(toast(page, 'The disagreement is open again.')).toBeVisible();
  expect(await outcome()).toEqual(['rejected', filed.id, 0]);

  await open(second, '/admin/collection-progress');
  await expect(page.getByText('only the recordings assigned to you are listed here')).toBeVisible();
});

test("the data set follows the list's filter, shows its progress, and a filter that matches nothing says so", async ({
  page,
  open,
}) => {
  const category = await own.addCategory();
  const ids = await own.clips(2, { category: category.id });
  await own.admin.ok.approve((await own.clips(1))[0]);
  await open(own.admin, filtered('/reviewed', { category_id: category.id, date_filter: 'today' }));
  await button(page, 'Export data set').click();
  await expectAccessible(page);
  await button(page, 'Export').click();
  await expect(toast(page, 'No approved recording matches.')).toBeVisible();

  for (const id of ids) await own.admin.ok.approve(id);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  await expect(page.getByText('Exported 2 recordings.')).toBeVisible();
  expect((await download).url()).toContain('/api/v1/dataset_exports/');
  expect(Object.keys(await unzip(readFileSync(await (await download).path())))).toEqual([
    ...ids.map((id) => `train/${id}.wav`),
    'train/metadata.jsonl',
    'README.md',
  ]);
});

test('after a restore, payouts stay frozen until an admin confirms what was paid', async ({ page, open }) => {
  test.slow();
  const category = await own.addCategory({ rate: 2 });
  await own.admin.ok.approve(
    (await own.clips(1, { category: category.id, contributor: 'paid@example.com' }))[0],
  );
  const restored = await restoredCopy(own);
  try {
    await open({ ...own.admin, url: restored.url }, '/admin/payouts');
    await expect(page.getByText(/^Payouts are frozen/)).toBeVisible();
    await expect(button(page, 'Run payouts')).toHaveCount(0);
    await button(page, 'Confirm payments').click();
    await page.getByLabel('Other payments').fill('\npaid@example.com 1,250');
    await button(page, 'Confirm and unfreeze').click();
    await expect(page.getByText('Line 2 is not a name and an amount.')).toBeVisible();
    await page.getByLabel('Other payments').fill('paid@example.com 2,00');
    await button(page, 'Confirm and unfreeze').click();
    await expect(rows(page)).toContainText(['$2.00Completed']);
    await button(page, 'Run payouts').click();
    await expect(page.getByText('No balance can be paid now.')).toBeVisible();
  } finally {
    await restored.close();
  }
});
