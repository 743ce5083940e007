import { sine } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, filtered, rowOf, rows, toast } from './support/screen.ts';

const dialog = (page) => page.getByRole('dialog');

test('a reviewer undoes from Reviewed Items and the content view, but only the last ten', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const ids = await server.clips(11, { to: qa });
  for (const id of ids) await qa.ok.approve(id);
  await open(qa, '/reviewed');
  await expect(button(page, 'Undo')).toHaveCount(10);
  await expect(button(rowOf(page, ids[0]), 'Undo')).toHaveCount(0);
  await button(rowOf(page, ids[5]), 'Undo').click();
  await expect(rows(page)).toHaveCount(10);
  await page.getByRole('link', { name: ids[6].slice(0, 8) }).click();
  await button(page.getByRole('region', { name: 'Decision' }), 'Undo').click();
  await page.getByRole('link', { name: 'Review it' }).click();
  await expect(button(page, 'Accept')).toBeEnabled();
});

test('an admin marks gold, reopens with a reason and withdraws, and the history tells it', async ({
  page,
  server,
  open,
}) => {
  const { admin } = server;
  const category = await server.addCategory();
  const [id, other] = await server.clips(2, {
    category: category.id,
    contributor: 'handle-7',
    name: 'private.wav',
  });
  for (const clip of [id, other]) await admin.ok.approve(clip);
  await open(admin, filtered('/reviewed', { category_id: category.id }));
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Gold').click();
  await page.getByRole('menuitem', { name: 'Mark as gold', exact: true }).click();
  await expect(toast(page, 'Marked as gold: 2.')).toBeVisible();

  await page.getByRole('link', { name: id.slice(0, 8) }).click();
  const { contributor } = await admin.ok.get(`/submission/${id}`);
  await expect(page.getByRole('link', { name: 'handle-7' })).toHaveAttribute(
    'href',
    `/admin/contributors/${contributor.id}`,
  );
  await button(page, 'Unmark gold').click();
  await expect(button(page, 'Mark as gold')).toBeVisible();
  await button(page, 'Reopen').click();
  await button(dialog(page), 'Reopen').click();
  await expect(page.getByText('Please give a reason for reopening.')).toBeVisible();
  await dialog(page).getByLabel('Reason').fill('Voices at the end');
  await button(dialog(page), 'Reopen').click();
  await expect(page.getByText('This recording has not been decided yet.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Admin View' })).toContainText('Voices at the end');

  await button(page, 'Withdraw').click();
  await button(dialog(page), 'Withdraw').click();
  await expect(page.getByText('This recording was withdrawn on')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Admin View' })).toContainText(
    /Approved as.*marked as gold.*no longer gold.*The approval by .* was taken back.*was withdrawn/,
  );
  await open(admin, `/review/${id}`);
  await expect(page.getByText('This recording was withdrawn on')).toBeVisible();
  await expect(page.locator('audio').or(page.getByText('private.wav'))).toHaveCount(0);
  await expectAccessible(page);
  await admin.ok.post('/admin/gold', { submission_ids: [other], gold: false });
});

test('the queue filters by contributor and flag, rejects in bulk, and assigns beyond the page', async ({
  page,
  server,
  open,
}) => {
  const { admin } = server;
  const qa = await server.addUser('qa');
  const contributor = `handle-${qa.id.slice(0, 8)}`;
  await server.clips(22, { contributor });
  const [silent] = await server.clips(1, { contributor, audio: sine(1, 0) });
  const [bystander] = await server.clips(1);
  await open(admin, '/admin/queue');
  await page.getByRole('combobox', { name: 'Contributor' }).fill(contributor.slice(4));
  await page.getByRole('option', { name: contributor }).click();
  await expect(page.getByText('of 23 |')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Contributor' })).toHaveValue(contributor);

  await choose(page, 'Flag', 'Silent');
  await expect(rows(page)).toHaveCount(1);
  await rowOf(page, silent).getByRole('checkbox').check();
  await button(page, 'Reject Selected').click();
  await choose(page, 'Rejection reason', 'Poor quality recording');
  await expectAccessible(page);
  await button(dialog(page), 'Continue').click();
  await button(dialog(page), 'Reject 1 recording').click();
  await expect(rows(page)).toHaveCount(0);
  expect((await admin.ok.get(`/submission/${silent}`)).review.reason).toBe('Poor quality recording');

  await choose(page, 'Flag', 'Flagged or not');
  await expect(page.getByText('of 22 |')).toBeVisible();
  await choose(page, 'Reviewer', qa.email);
  await button(page, 'Assign All Matching').click();
  await expect(dialog(page)).toContainText(`(22), on all pages, to ${qa.email}`);
  await button(dialog(page), 'Assign 22').click();
  await expect(toast(page, 'Successfully assigned 22 submissions.')).toBeVisible();
  expect((await qa.ok.get('/submission/all')).total_count).toBe(22);
  expect((await admin.ok.get(`/submission/${bystander}`)).status).toBe('pending');
});
