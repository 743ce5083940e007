import { begin, expectAllSent, expectClip, notes, reviewsOf } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, failCall, heading, toast } from './support/screen.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const returnToTab = (page) => page.evaluate(() => window.dispatchEvent(new Event('focus')));
const setRole = (server, user, role) => server.admin.ok.put(`/admin/users/${user.id}`, { role });

test('an open tab follows its role on focus, on a refusal, and by itself', async ({ page, server, open }) => {
  const user = await server.addUser('qa');
  await page.clock.install();
  await open(user, '/reviewed');
  await expect(heading(page, 'Review Dashboard')).toBeVisible();

  await setRole(server, user, 'admin');
  await returnToTab(page);
  await expect(toast(page, 'Your role is now Admin.')).toBeVisible();
  await expect(link(page, 'Payouts')).toBeVisible();

  await setRole(server, user, 'qa');
  await link(page, 'Payouts').click();
  await expect(heading(page, 'Unauthorized Access')).toBeVisible();
  await page.getByRole('link').click();
  await expect(heading(page, 'Recordings for Review (0)')).toBeVisible();
  await expect(link(page, 'Payouts')).toHaveCount(0);

  await setRole(server, user, 'customer');
  await page.clock.fastForward(15_000);
  await expect(heading(page, 'Please Authenticate')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('You need to ask permission');
});

test('an account that cannot be read stays signed in', async ({ page, server, open }) => {
  await open(await server.addUser('qa'), '/qa/dashboard');
  await expect(heading(page, 'Recordings for Review (0)')).toBeVisible();
  await failCall(page, /auth\/sync/, { status: 503, json: {} });
  await Promise.all([page.waitForResponse(/auth\/sync/), returnToTab(page)]);
  await link(page, 'Reviewed Items').click();
  await expect(heading(page, 'Review Dashboard')).toBeVisible();
});

test('continuous review drops re-assigned clips, and no key decides one in their place', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 6);
  const other = await server.addUser('qa');
  await server.admin.ok.assign([ids[1], ids[2]], other);
  await returnToTab(page);
  await expect(page.getByText('4 left')).toBeVisible();
  await page.keyboard.press('a');
  await expectClip(page, ids[3]);
  await expectAllSent(page);

  await server.admin.ok.assign([ids[3], ids[4]], other);
  await returnToTab(page);
  await expect(page.getByText('That recording has changed meanwhile')).toBeVisible();
  await page.keyboard.press('a');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expectClip(page, ids[5]);
  expect(await reviewsOf(qa)).toMatchObject([{ submission_id: ids[0] }]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('continuous review shows a clip again under the category that an admin has moved it to', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 2);
  const category = await server.addCategory();
  await server.admin.ok.post('/submission/bulk', {
    action: 'move',
    category_id: category.id,
    submission_ids: ids,
  });
  await page.keyboard.press('a');
  await expect(page.getByRole('alert')).toContainText('An admin has moved this recording');
  await expect(page.getByText('That recording has changed meanwhile')).toBeVisible();
  await page.keyboard.press('Enter');
  await expectClip(page, ids[1]);
  await expect(page.getByRole('main')).toContainText(category.name);
  expect(await reviewsOf(qa)).toEqual([]);
});

test('refusals share one banner', async ({ page, server, open }) => {
  const { qa, ids } = await begin({ page, server, open }, 4);
  const mend = await failCall(page, /review/, 'offline');
  await server.admin.ok.assign(ids.slice(0, 3), await server.addUser('qa'));
  for (const id of ids.slice(1)) {
    await page.keyboard.press('1');
    await expectClip(page, id);
  }
  await mend();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(page.getByRole('alert')).toHaveText([/3 decisions were not saved/]);
  await button(page, 'Dismiss all').click();
  await expect(page.getByText('refused')).toHaveCount(0);
  expect(await reviewsOf(qa)).toEqual([]);
});

test('a repeated decision with other details says that the first stands', async ({ page, server, open }) => {
  const { qa, ids } = await begin({ page, server, open }, 4);
  const first = { decision: 'reject', reason: 'Spam', notes: 'An advert' };
  const decideElsewhere = (id) => qa.ok.post(`/submission/${id}/review`, first);
  const stands = /your first decision stands: .* · Spam · “An advert”/;

  await failCall(page, /review\/next/, 'offline');
  await decideElsewhere(ids[0]);
  await notes(page).fill('Cut off');
  await button(page, 'Too short').click();
  await expect(page.getByRole('alert')).toContainText(stands);
  await expect(page.getByRole('alert')).toContainText('Your notes: Cut off');
  await button(page, 'Dismiss').click();

  async function rejectOnItsPage(id, text) {
    await page.goto(`${server.url}/review/${id}`);
    await choose(page, 'Rejection reason', 'Spam');
    await notes(page).fill(text);
    await decideElsewhere(id);
    await button(page, 'Reject').click();
  }
  await rejectOnItsPage(ids[1], 'Cut off');
  await expect(page.getByRole('alert')).toContainText(stands);
  await expect(notes(page)).toHaveValue('Cut off');
  await expect(toast(page, 'Submission rejected successfully!')).toHaveCount(0);
  await rejectOnItsPage(ids[2], ' An advert ');
  await expect(toast(page, 'Submission rejected successfully!')).toBeVisible();
});
