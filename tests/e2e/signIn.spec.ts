import { expect, test } from './support/fixtures.ts';
import { button, failCall, heading, toast } from './support/screen.ts';

const useLink = (page) => button(page, 'Continue with your sign-in link').click();

test('a link is spent by a click, not a visit, and works once', async ({ page, server }) => {
  const qa = await server.addUser('qa');
  const link = await server.linkFor(qa);
  await page.goto(link);
  await expect(heading(page, 'Please Authenticate')).toBeVisible();
  await page.reload();
  await useLink(page);
  await expect(page).toHaveURL(`${server.url}/qa/dashboard`);
  await expect(page.getByText('No recordings currently assigned for review.')).toBeVisible();

  await page.goto(link);
  await useLink(page);
  await expect(page.getByRole('alert').filter({ hasText: /link/ })).toBeVisible();
  await page.goto(`${server.url}/login`);
  await expect(page.getByRole('banner')).toContainText(qa.email);
});

test('a link replaces whoever is signed in, in every tab', async ({ page, context, server, open }) => {
  const [before, after] = [await server.addUser('admin'), await server.addUser('qa')];
  await open(before, '/reviewed');
  await expect(page.getByRole('banner')).toContainText(before.email);

  const tab = await context.newPage();
  await tab.goto(await server.linkFor(after));
  await expect(tab.getByText(`Continuing signs ${before.email} out`)).toBeVisible();
  await useLink(tab);
  await expect(page.getByRole('banner')).toContainText(after.email);
  expect((await before.get('/category')).status).toBe(401);
});

test('a visitor is sent to the login page, which says how to get a link', async ({ page, server }) => {
  for (const path of ['/admin/queue', '/no/such/page', '/demo-sign-in']) {
    await page.goto(server.url + path);
    await expect(page).toHaveURL(`${server.url}/login`);
  }
  await expect(page.getByText('Ask an admin for one')).toBeVisible();
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await expect(page.getByText('Ask an admin for a new sign-in link.')).toBeVisible();
});

for (const [role, home, queue] of [
  ['admin', '/admin/dashboard', '/admin/queue'],
  ['qa', '/qa/dashboard', '/unauthorized'],
  ['human_agent', '/qa/dashboard', '/unauthorized'],
])
  test(`${role} is guided to ${home}, and from the queue to ${queue}`, async ({ page, server, open }) => {
    await open(await server.addUser(role), '/');
    for (const path of ['/login', '/no/such/page', '/submissions']) {
      await page.goto(server.url + path);
      await expect(page).toHaveURL(server.url + home);
    }
    await expect(page.getByRole('link', { name: 'Dashboard', exact: true })).toHaveAttribute('href', home);
    await expect(page.getByRole('link', { name: 'Queue', exact: true })).toHaveCount(
      role === 'admin' ? 1 : 0,
    );
    await page.goto(`${server.url}/admin/queue`);
    await expect(
      heading(page, role === 'admin' ? 'Review Queue Management' : 'Unauthorized Access'),
    ).toBeVisible();
    await expect(page).toHaveURL(server.url + queue);
  });

test('logging out ends the session on the server and empties the category map', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const categoryMap = () => page.evaluate(() => sessionStorage.getItem('apiSoundCategories'));
  await open(qa, '/');
  await expect.poll(categoryMap).toContain('Doorbell');
  await button(page, 'Switch to the dark theme').click();

  const mend = await failCall(page, /logout/);
  await button(page, 'Log out').click();
  await expect(toast(page, 'Failed to log out. Please try again.')).toBeVisible();
  await mend();

  await button(page, 'Log out').press('Enter');
  await expect(heading(page, 'Welcome to Earshot')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await categoryMap()).toBeNull();
  expect((await qa.get('/category')).status).toBe(401);
});

test('a deactivated reviewer is signed out, and their decision is not shown as saved', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const [id] = await server.clips(1, { to: qa });
  await open(qa, `/review/${id}`);
  await expect(button(page, 'Accept')).toBeEnabled();
  await server.admin.ok.delete(`/admin/users/${qa.id}`);
  await button(page, 'Accept').click();
  await expect(page.getByRole('alert')).toHaveText('Your session has ended. Please sign in again.');
  expect(await page.getByText('successfully').count()).toBe(0);
});

for (const call of [/config/, /sync/])
  test(`an outage of ${call.source} offers a retry and signs nobody out`, async ({ page, server, open }) => {
    const mend = await failCall(page, call, { status: 503, body: '' });
    await open(server.admin, '/admin/queue');
    await expect(heading(page, 'The server is not answering')).toBeVisible();
    await mend();
    await button(page, 'Retry').click();
    await expect(heading(page, 'Review Queue Management')).toBeVisible();
  });

for (const [call, answer, message] of [
  [/eligibility/, undefined, 'Failed to check email eligibility.'],
  [/eligibility/, { json: { allowed: false } }, 'Email not authorized for this service.'],
  [/eligibility/, { json: { allowed: false, reason: 'Not on the list.' } }, 'Not on the list.'],
  [
    /sync/,
    { json: { id: '1', role: 'customer' } },
    'You need to ask permission to an administrator to access this page.',
  ],
  [/sync/, undefined, 'Sign-in failed.'],
])
  test(`a refused sign-in says '${message}' and keeps no session`, async ({ page, server }) => {
    await failCall(page, call, answer);
    await page.goto(await server.linkFor(await server.addUser('qa')));
    await useLink(page);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(toast(page, message)).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('earshot.session'))).toBeNull();
  });
