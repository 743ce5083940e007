import { expect, test } from './support/fixtures.ts';
import { button, choose, filtered, rowOf, rows, toast } from './support/screen.ts';

const queueOf = (category) => filtered('/admin/queue', { category_id: category.id });
const tick = (page, id) => rowOf(page, id).getByRole('checkbox').check();

test('assigns, re-assigns and unassigns, offering only available reviewers', async ({
  page,
  server,
  open,
}) => {
  const [one, two, away] = [
    await server.addUser('qa'),
    await server.addUser('qa'),
    await server.addUser('qa'),
  ];
  await server.admin.ok.put(`/admin/users/${away.id}/availability`, { is_available: false });
  const category = await server.addCategory();
  const [id] = await server.clips(2, { category: category.id });
  await open(server.admin, queueOf(category));

  await tick(page, id);
  await button(page, 'Assign').click();
  await expect(toast(page, 'Please select submissions and an available reviewer.')).toBeVisible();
  await page.getByRole('combobox', { name: 'Reviewer' }).click();
  await expect(page.getByRole('option', { name: away.email })).toHaveCount(0);
  await page.getByRole('option', { name: one.email }).click();
  await button(page, 'Assign').click();
  await expect(toast(page, 'Successfully assigned 1 submissions.')).toBeVisible();
  await expect(rows(page)).toHaveCount(1);

  await page.getByRole('tab', { name: 'Assigned (Awaiting Review)' }).click();
  await expect(rowOf(page, id)).toContainText(one.email);
  await tick(page, id);
  await choose(page, 'Reviewer', two.email);
  await button(page, 'Re-assign').click();
  await expect(rowOf(page, id)).toContainText(two.email);

  await button(page, 'Unassign Selected').click();
  await expect(toast(page, 'Please select submissions to unassign.')).toBeVisible();
  await tick(page, id);
  await button(page, 'Unassign Selected').click();
  await expect(toast(page, 'Successfully unassigned 1 submissions.')).toBeVisible();
  expect((await server.admin.ok.get(`/submission/${id}`)).status).toBe('pending');
});

test('auto-assign takes the ticked rows or the page, names what failed, and can stop asking', async ({
  page,
  server,
  open,
}) => {
  await server.addUser('qa');
  const category = await server.addCategory();
  const [ticked, decided] = await server.clips(3, { category: category.id });
  await open(server.admin, queueOf(category));

  await tick(page, ticked);
  await button(page, 'Batch Auto-Assign').click();
  await page.getByLabel("Don't show again").check();
  await button(page, 'Confirm').click();
  await expect(rows(page)).toHaveCount(2);

  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await server.admin.ok.approve(decided);
  await button(page, 'Batch Auto-Assign').click();
  await expect(toast(page, '1 submissions failed to auto-assign.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(new RegExp(`${decided.slice(0, 8)} \\w+`));
  await expect(rows(page)).toHaveCount(0);

  await button(page, 'Batch Auto-Assign').click();
  await expect(toast(page, 'No submissions on the current page to auto-assign.')).toBeVisible();
});

test('nobody is assigned their own recording', async ({ page, server, open }) => {
  const collector = await server.addUser('human_agent');
  const [id] = await server.clips(1, { contributor: collector.email });
  await open(server.admin, '/admin/dashboard');
  await tick(page, id);
  await choose(page, 'Reviewer', collector.email);
  await button(page, 'Assign').click();
  await expect(toast(page, '1 submissions failed to assign.')).toBeVisible();
});

test("filters by the viewer's days, sorts, pages, and drops the selection with its filter", async ({
  page,
  server,
  open,
}) => {
  const parent = await server.addCategory();
  const child = await server.addCategory({ parent_id: parent.id });
  const [old] = await server.clips(1, { category: child.id, submitted_at: '2025-11-02T03:30:00Z' });
  await server.clips(20, { category: parent.id });
  await open(server.admin, '/admin/queue');
  await choose(page, 'Category', parent.name);
  await expect(page.getByText('Showing 1 to 20 of 21 | Page 1 of 2')).toBeVisible();

  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Last').click();
  await expect(rowOf(page, old)).toContainText('Nov 01, 2025 23:30');
  await expect(page.getByText('20 selected')).toBeVisible();

  await page.getByRole('table').getByText('Submission Date').click();
  await expect(rows(page)).toHaveCount(20);
  await expect(rows(page).first()).toContainText(old.slice(0, 8));

  await button(page, 'Last 7 days').click();
  await expect(page.getByText('Showing 1 to 20 of 20')).toBeVisible();
  await expect(page.getByText('0 selected', { exact: true })).toBeVisible();

  await page.getByLabel('End date').fill('2025-11-01');
  await page.getByLabel('End date').blur();
  await expect(rows(page)).toHaveCount(1);
  await expect(button(page, 'Last 7 days')).toHaveAttribute('aria-pressed', 'false');

  await rowOf(page, old).getByText(child.name).click();
  await expect(page).toHaveURL(`${server.url}/review/${old}`);
  await button(page, 'Back to Queue').click();
  await expect(page.getByLabel('End date')).toHaveValue('2025-11-01');
});
