import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  choose,
  expectAccessible,
  failCall,
  filtered,
  heading,
  rowOf,
  rows,
  toast,
} from './support/screen.ts';

/** A new contributor with `count` approved recordings at 1.25 each. */
async function earner(server, count, name = `earner-${crypto.randomUUID().slice(0, 8)}@example.com`) {
  const category = await server.addCategory({ rate: 1.25 });
  const ids = await server.clips(count, { category: category.id, contributor: name });
  for (const id of ids) await server.admin.ok.approve(id);
  return { ...(await server.admin.ok.get(`/submission/${ids[0]}`)).contributor, ids, category };
}

async function failedPayout(server) {
  const person = await earner(server, 1);
  const { id } = await server.admin.ok.post('/payout/request', { contributor: person.id });
  await server.admin.ok.post('/admin/payout/files', { payout_ids: [id] });
  await server.admin.ok.post('/admin/payout/mark', {
    payout_ids: [id],
    status: 'FAILED',
    error_message: 'No such account',
  });
  return { id, mine: filtered('/admin/payouts', { user_id: person.id }) };
}

test('from a preview to a file to completed payouts', async ({ page, server, open }) => {
  const [paid, handle] = [await earner(server, 2), await earner(server, 1, 'Only A Handle')];
  await open(server.admin, filtered('/admin/payouts', { user_id: paid.id }));
  await expect(heading(page, 'Payout History')).toBeVisible();
  await expect(page.getByText('No payouts found.')).toBeVisible();

  await button(page, 'Run payouts').click();
  const listed = (list, { name }) =>
    page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: name });
  await expect(listed('Left out', handle)).toContainText('No payout address');
  for (const [minimum, list] of [
    ['2.5', 'Left out'],
    ['0', 'To be paid'],
  ]) {
    await page.getByLabel('Minimum balance (USD)').fill(minimum);
    await button(page, 'Apply the minimum').click();
    await expect(listed(list, paid)).toContainText('$2.50');
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Request \d+ payout/ }).click();
  await expect(rows(page).first()).toContainText(/\$2\.50Requested.*\w{3} \d\d, \d{4} \d\d:\d\d/);

  await button(page, 'Details').click();
  for (const id of paid.ids) await expect(rowOf(page.getByRole('dialog'), id)).toContainText('$1.25');
  await button(page, 'Close').click();

  await page.getByRole('button', { name: /^Download requested/ }).click();
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`${paid.name},2.50,USD,`);
  await expect(rows(page).first()).toContainText('In Progress');
  await expectAccessible(page);

  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Mark completed').click();
  await button(page, 'Confirm').click();
  await expect(toast(page, 'Marked 1 payout.')).toBeVisible();
  await expect(page.locator('dl > div').filter({ hasText: 'Completed' })).toHaveText(
    'Completed$2.501 payout',
  );
});

test('a run pays what was confirmed, and a payout with a reversed approval is cancelled', async ({
  page,
  server,
  open,
}) => {
  await earner(server, 1, `No Address ${crypto.randomUUID()}`);
  const person = await earner(server, 3);
  const reopen = (id) => server.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Wrong' });
  await open(server.admin, filtered('/admin/payouts', { user_id: person.id }));
  await button(page, 'Run payouts').click();
  const dialog = page.getByRole('dialog');
  const row = dialog.getByRole('listitem').filter({ hasText: person.name });
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['To be paid', 'Left out']);
  await expect(row).toContainText('$3.75');

  const confirm = button(dialog, /^Request \d+ payout/);
  await reopen(person.ids[0]);
  await confirm.click();
  await expect(dialog.getByText('This is the new preview.')).toBeVisible();
  await expect(row).toContainText('$2.50');
  await server.admin.ok.approve(person.ids[0]);
  await confirm.dblclick();
  await expect(rows(page).first()).toContainText('$2.50Requested');

  await reopen(person.ids[1]);
  await page.reload();
  await expect(rows(page).first()).toContainText('$1.25 reversed');
  await button(rows(page).first(), 'Cancel').click();
  await expectAccessible(page);
  await button(page, 'Cancel payout').click();
  await expect(rows(page).first()).toContainText('Cancelled');
  await expect(
    rows(page)
      .first()
      .getByRole('button', { name: /Retry|Cancel/ }),
  ).toHaveCount(0);
  expect((await server.admin.ok.get(`/admin/contributors/${person.id}`)).balance).toBe(2.5);
});

test('a file takes a decimal comma, and its payouts are marked unclaimed, failed and retried', async ({
  page,
  server,
  open,
}) => {
  const person = await earner(server, 1);
  await server.admin.ok.post('/payout/request', { contributor: person.id });
  await open(server.admin, filtered('/admin/payouts', { user_id: person.id }));
  await page.getByRole('button', { name: /^Download requested/ }).click();
  await choose(page, 'Decimal separator', 'Comma');
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`${person.name},"1,25",USD,`);

  for (const [action, status] of [
    ['Mark unclaimed', 'Unclaimed'],
    ['Mark completed', 'Completed'],
    ['Mark failed', 'Failed'],
    ['Retry selected', 'Requested'],
  ]) {
    await rows(page).first().getByRole('checkbox').check();
    await button(page, action).click();
    await expect(page.getByText('1 of the selected payouts is completed.')).toHaveCount(
      Number(status === 'Failed'),
    );
    await button(page, 'Confirm').click();
    await expect(rows(page).first()).toContainText(status);
  }

  const [file] = (await server.admin.ok.get('/admin/payout/files')).data;
  await page.goto(server.url + filtered('/admin/payouts', { file_id: file.id, user_id: person.id }));
  await expect(rows(page).first()).toContainText('Retried since this file');
  await expect(rows(page).first().getByRole('checkbox')).toBeDisabled();
});

test('a failed payout shows its cause, copies its id, and is retried in place', async ({
  page,
  context,
  server,
  open,
}) => {
  const { id, mine } = await failedPayout(server);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(server.admin, mine);
  await choose(page, 'Status', 'Failed');
  await button(page, 'No such account').hover();
  await expect(page.getByRole('tooltip')).toHaveText('No such account');
  await button(page, `Copy ${id}`).click();
  await expect(toast(page, 'Copied to clipboard')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(id);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))));
  await button(page, `Copy ${id}`).click();
  await expect(toast(page, 'Failed to copy')).toBeVisible();

  const mend = await failCall(page, /\/retry$/);
  await button(page, 'Retry').click();
  await expect(toast(page, 'Failed to retry payout.')).toBeVisible();
  await mend();

  const held = new Promise((resolve) => page.route('**/retry', resolve));
  await button(page, 'Retry').click();
  await expect(button(page, 'Retrying...')).toBeDisabled();
  await (await held).continue();
  await expect(rowOf(page, id)).toContainText('Requested');
  await expect(button(page, 'No such account')).toHaveCount(0);
  expect((await server.admin.ok.get(`/admin/payout/${id}`)).status).toBe('REQUESTED');
});

test('filters are sent as days and reset the page; a failure replaces the page', async ({
  page,
  server,
  open,
}) => {
  const queries = [];
  const item = (n) => ({
    id: `payout-${n}`,
    amount: 1,
    currency: 'EUR',
    status: 'UNCLAIMED',
    user_id: 'u',
    requested_at: n ? null : 'soon',
  });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/payout\/all\?.*page=/, async (route) => {
    queries.push(Object.fromEntries(new URL(route.request().url()).searchParams));
    await released;
    await route.fulfill({ json: { items: Array.from({ length: 20 }, (_, n) => item(n)), total_count: 45 } });
  });
  await page.clock.setSystemTime(new Date(2026, 2, 10, 12));
  await open(server.admin, '/admin/payouts');
  await expect(page.getByText('Loading payouts...')).toBeVisible();
  release();
  await expect(rows(page).first()).toContainText(/€1\.00Unclaimed.*Invalid date/);
  await expect(rows(page).nth(1)).toContainText('N/A');

  await button(page.getByRole('navigation', { name: 'Pages' }), 'Last').click();
  await expect(page.getByText('Showing 41 to 45 of 45 | Page 3 of 3')).toBeVisible();
  await button(page, 'Last month').click();
  await expect
    .poll(() => queries.at(-1))
    .toEqual({ page: '1', limit: '20', from_date: '2026-02-01', to_date: '2026-02-28' });
  await page.getByLabel('Start date').fill('2026-01-05');
  await expect(button(page, 'Last month')).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(() => queries.at(-1)).toEqual({ page: '1', limit: '20', from_date: '2026-01-05' });

  await failCall(page, /payout\/all/);
  await page.reload();
  await expect(page.getByText('Failed to fetch payouts.')).toBeVisible({ timeout: 15_000 });
  await expect(heading(page, 'Payout History')).toHaveCount(0);
});

test('a contributor is found, given an address, held, rejected and erased', async ({
  page,
  server,
  open,
}) => {
  const person = await earner(
    server,
    1,
    `A <b>very</b> ${'long'.repeat(20)} ${crypto.randomUUID().slice(0, 8)}`,
  );
  await server.clips(2, { contributor: person.name });
  await open(server.admin, '/admin/contributors');
  await page.getByLabel('Name or email').fill(person.name.slice(-8));
  await expect(rows(page)).toHaveText([`${person.name}32100%$1.25$1.25`]);
  await expectAccessible(page);
  await page.getByRole('link', { name: person.name }).click();
  await expect(heading(page, person.name)).toBeVisible();
  await expect(rows(page)).toHaveCount(3);

  await page.getByLabel('Payout address').fill('not an address');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Payout address')).toHaveAccessibleDescription(/must be an email/);
  await page.getByLabel('Payout address').fill('pay@example.com');
  await button(page, 'Save').click();
  await expect(toast(page, 'Contributor saved.')).toBeVisible();
  await button(page, 'Put on hold').click();
  await expect(button(page, 'Lift hold')).toBeVisible();

  await button(page, 'Reject undecided (2)').click();
  await choose(page, 'Reason', 'Spam');
  await button(page, 'Reject').click();
  await expect(page.getByRole('region', { name: 'Rejection reasons' })).toContainText('Spam2');
  await page.getByRole('tab', { name: 'Ledger' }).click();
  await expect(rowOf(page, person.ids[0])).toContainText('$1.25');
  await expect(toast(page, /^Rejected 2/)).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Payouts' }).click();
  await expect(page.getByText('No payouts found.')).toBeVisible();
  expect(await server.admin.ok.get(`/admin/contributors/${person.id}`)).toMatchObject({
    payout_address: 'pay@example.com',
    on_hold: true,
  });

  await button(page, 'Erase').click();
  await expect(page.getByText('Their balance of $1.25 can then no longer be paid.')).toBeVisible();
  await page.getByLabel('I understand').check();
  await button(page.getByRole('dialog'), 'Erase').click();
  await expect(heading(page, 'Erased contributor')).toBeVisible();
});
