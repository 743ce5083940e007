import { client } from '../support/client.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, failCall, filtered, heading, rows, toast } from './support/screen.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const unique = () => crypto.randomUUID().slice(0, 8);
const rowWith = (page, text) => rows(page).filter({ hasText: text });
const account = (server, role, tag = unique()) =>
  server.admin.ok.post('/admin/users', { email: `${tag}-${unique()}@example.com`, role });
const stored = (server, { id }) => server.admin.ok.get(`/admin/users/${id}`);
const accounts = (name) => `${filtered('/settings', { name })}#user-accounts`;

async function add(page, email) {
  await page.getByLabel('Reviewer email').fill(email);
  await button(page, 'Add Reviewer').click();
}

async function copied(page) {
  await button(page, 'Copy').click();
  await expect(toast(page, 'Copied to clipboard')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('adds a new reviewer or promotes an account, and an admin stays admin', async ({
  page,
  server,
  open,
}) => {
  const [customer, admin] = [await account(server, 'customer'), await account(server, 'admin')];
  const fresh = `${unique()}@example.com`;
  await open(server.admin, '/admin/manage-reviewers');
  await add(page, '');
  await expect(page.getByText('Please enter a valid email address.')).toBeVisible();
  for (const email of [fresh, customer.email.toUpperCase(), admin.email]) {
    await add(page, email);
    await expect(toast(page, `${email.toLowerCase()} is now a QA Reviewer.`)).toBeVisible();
    await expect(page.getByLabel('Reviewer email')).toHaveValue('');
  }
  expect([(await stored(server, customer)).role, (await stored(server, admin)).role]).toEqual([
    'qa',
    'admin',
  ]);
  await add(page, fresh);
  await expect(toast(page, `${fresh} is already a QA Reviewer.`)).toBeVisible();

  await button(rowWith(page, fresh), 'Sign-in link').click();
  const [, link] = (await copied(page)).split('#link=');
  expect((await client(server.url).ok.post('/auth/redeem', { link })).email).toBe(fresh);
});

test('adding a reviewer names each step that fails', async ({ page, server, open }) => {
  const { email } = await account(server, 'customer');
  await open(server.admin, '/admin/manage-reviewers');
  for (const [call, message, answer] of [
    [/users\/$/, 'Failed to add reviewer.'],
    [/users\/$/, 'API did not return an ID for the new user.', { json: {} }],
    [/with_stats/, 'Could not load whitelisted QA email list.'],
    [/promote/, 'Failed to promote existing user.'],
  ]) {
    const mend = await failCall(page, call, answer);
    await add(page, email);
    await expect(toast(page, message)).toBeVisible();
    await mend();
  }
});

test('availability changes at once and rolls back; the open load leads to its list', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  await server.clips(2, { to: qa });
  await open(server.admin, '/admin/manage-reviewers');
  const row = rowWith(page, qa.email);
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route('**/availability', (route) => hold(route), { times: 1 });
  await button(row, 'Set Unavailable').click();
  await expect(row.getByText('Unavailable', { exact: true })).toBeVisible();
  await (await held).fulfill({ status: 500, json: {} });
  await expect(toast(page, 'Failed to update status.')).toBeVisible();
  await expect(row.getByText('Available', { exact: true })).toBeVisible();

  await button(row, 'Set Unavailable').click();
  await expect(toast(page, `Reviewer ${qa.email} set to unavailable`)).toBeVisible();
  expect((await stored(server, qa)).qa_reviewer_info).toEqual({ is_available: false });
  await button(row, 'Set Available').click();
  await expect(toast(page, `Reviewer ${qa.email} set to available`)).toBeVisible();
  await row.getByRole('link', { name: '2' }).click();
  await expect(page.getByText('Showing 1 to 2 of 2 |')).toBeVisible();
});

test('a reviewer gets the profile whatever the hash, and saves it', async ({ page, server, open }) => {
  const qa = await server.addUser('qa');
  await open(qa, '/qa/settings#user-accounts');
  await expect(page.getByText('QA Reviewer', { exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'User Accounts' })).toHaveCount(0);
  await expect(page.getByLabel('Email')).not.toBeEditable();
  await expect(button(page, 'Save User Info')).toBeDisabled();
  await page.getByLabel('Phone').fill('555 0100');
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route('**/users/me', (route) => hold(route), { times: 1 });
  await button(page, 'Save User Info').click();
  await expect(button(page, 'Saving...')).toBeDisabled();
  await (await held).fulfill({ status: 500, json: {} });
  await expect(toast(page, 'Failed to update user info.')).toBeVisible();
  await button(page, 'Save User Info').click();
  await expect(toast(page, 'User info updated successfully!')).toBeVisible();
  await expect(button(page, 'Save User Info')).toBeDisabled();
  expect((await stored(server, qa)).phone).toBe('555 0100');
});

test('a role that is admitted but is not staff has no settings', async ({ page, server, open }) => {
  const config = await server.admin.ok.get('/config');
  await failCall(page, /config/, { json: { ...config, staff_roles: ['customer'] } });
  await failCall(page, /sync/, { json: { id: '1', email: 'a@example.com', role: 'customer' } });
  await open(server.admin, '/admin/settings');
  await expect(page.getByRole('alert')).toHaveText('Unauthorized Role for Settings');
});

test('the notifications switch is stored, and announces only new work', async ({ page, server, open }) => {
  const qa = await server.addUser('qa');
  await server.clips(1, { to: qa });
  await page.clock.install();
  await page.addInitScript(() => {
    window.raised = [];
    window.Notification = Object.assign(
      function (_, { body }) {
        window.raised.push(body);
      },
      {
        permission: 'default',
        requestPermission: async () => (Notification.permission = 'granted'),
      },
    );
  });
  await open(qa, '/settings');
  const firstLook = page.waitForResponse(/assigned_to_me/);
  await page.getByRole('switch', { name: 'Notifications' }).click();
  await (await firstLook).finished();
  expect((await stored(server, qa)).notifications).toBe(true);
  await server.clips(2, { to: qa });
  await page.clock.fastForward(31_000);
  await expect.poll(() => page.evaluate(() => window.raised)).toEqual(['2 recordings were assigned to you.']);
});

test('User Accounts filters, keeps its hash, and deactivates and activates in bulk', async ({
  page,
  server,
  open,
}) => {
  const tag = unique();
  const users = [await account(server, 'qa', tag), await account(server, 'customer', tag)];
  const active = () => Promise.all(users.map(async (user) => !(await stored(server, user)).deleted_at));
  await open(server.admin, '/admin/settings');
  await page.getByRole('link', { name: 'User Accounts' }).click();
  await page.getByRole('searchbox', { name: 'Name', exact: true }).fill(tag);
  await expect(page).toHaveURL(new RegExp(`${tag}.*#user-accounts$`));
  const dated = page.waitForRequest(/date_from=.*T0[45]%3A00%3A00.*date_to=.*T0[34]%3A59%3A59/);
  await button(page, 'Yesterday').click();
  await dated;
  await expect(page).toHaveURL(/yesterday.*#user-accounts$/);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);

  await page.getByLabel('Select all').check();
  await button(page, 'Deactivate Selected').click();
  await button(page, 'Confirm').click();
  await expect(button(page, 'Activate')).toHaveCount(2);
  await expect(button(page, 'Promote to Reviewer')).toHaveCount(0);
  expect(await active()).toEqual([false, false]);
  const mend = await failCall(page, /restore/);
  await button(page, 'Activate').first().click();
  await expect(toast(page, 'Failed to activate user.')).toBeVisible();
  await mend();
  await page.getByLabel('Select all').check();
  await button(page, 'Activate Selected').click();
  await expect.poll(active).toEqual([true, true]);
  await choose(page, 'Role', 'Customer');
  await expect(rows(page)).toHaveText([new RegExp(users[1].email)]);

  await open(server.admin, accounts(server.admin.email));
  await button(page, 'Deactivate').click();
  await expect(toast(page, 'You cannot deactivate yourself.')).toBeVisible();
});

test('an account is promoted, given a role and unbound, and failures are named', async ({
  page,
  server,
  open,
}) => {
  const user = await account(server, 'customer');
  await page.route('**/with_stats?*', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...json, data: json.data.map((row) => ({ ...row, identity_bound: true })) },
    });
  });
  await open(server.admin, accounts(user.email));
  const mend = await failCall(page, /users\/[\w-]{36}/);
  for (const [action, question, failure] of [
    ['Deactivate', 'Are you sure you want to deactivate this user?', 'Failed to deactivate user.'],
    [
      'Promote to Reviewer',
      `Are you sure you want to promote ${user.email} to a QA Reviewer?`,
      'Failed to promote user.',
    ],
  ]) {
    await button(page, action).click();
    await expect(page.getByRole('dialog')).toContainText(question);
    await button(page, 'Confirm').click();
    await expect(toast(page, failure)).toBeVisible();
  }
  await mend();

  const held = [];
  await page.route(/users\/[\w-]{36}/, (route) => held.push(route), { times: 2 });
  await button(page, 'Promote to Reviewer').click();
  await button(page, 'Confirm').click();
  for (const step of [`Promoting ${user.email}...`, 'User promoted, updating role to QA...']) {
    await expect(toast(page, step)).toBeVisible();
    await expect.poll(() => held.length).toBe(1);
    await held.pop().continue();
  }
  await expect(toast(page, `${user.email} is now a QA Reviewer.`)).toBeVisible();

  const pick = async (name) => {
    await button(page, `More actions for ${user.email}`).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await pick('Change role');
  await choose(page, 'Role', 'Human Agent');
  await button(page, 'Save').click();
  await expect(rows(page)).toContainText('Human Agent');
  await pick('Reset sign-in identity');
  const reset = page.waitForResponse(`**/${user.id}/reset-identity`);
  await button(page, 'Confirm').click();
  expect((await reset).status()).toBe(200);
  // The list is read again after the reset, and that mocked request may still be under way when the page closes.
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a target is added, measured over the chosen dates, edited and deleted', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const [good, bad] = await server.clips(2, { to: qa });
  await qa.ok.approve(good);
  await qa.ok.reject(bad);
  await open(server.admin, '/settings#performance-targets');
  await button(page, 'Add Row').click();
  await page.getByRole('combobox', { name: 'Name' }).fill(qa.email);
  await page.getByRole('option', { name: qa.email }).click();
  await choose(page, 'Metric', 'Approval Rate');
  await page.getByRole('spinbutton').fill('101');
  await button(page, 'Save').click();
  await expect(page.getByRole('spinbutton')).toHaveAccessibleDescription('An approval rate is at most 100.');
  await page.getByRole('spinbutton').fill('80');
  await button(page, 'Save').click();
  const row = rowWith(page, qa.email);
  await expect(row).toContainText('80%50%Not met');
  await row.getByRole('link', { name: 'Edit' }).click();
  await page.getByRole('spinbutton').fill('40');
  await button(page, 'Save').click();
  await expect(row).toContainText('40%50%Met');
  await button(page, 'Last month').click();
  await expect(row).toContainText('40%N/A');
  await row.getByRole('button', { name: 'Delete' }).click();
  await button(page, 'Confirm').click();
  await expect(row).toHaveCount(0);
  await expect(heading(page, 'Performance Targets')).toBeVisible();
});

test('a token is shown once, keeps to its scope, and stops when revoked', async ({ page, server, open }) => {
  const name = `Uploader ${unique()}`;
  await open(server.admin, '/settings#api-tokens');
  await button(page, 'Create Token').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Create').click();
  const script = client(server.url, await copied(page));
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error());
  });
  await button(page, 'Copy').click();
  await expect(toast(page, 'Failed to copy')).toBeVisible();
  await button(page, 'Close').click();
  await expect(rowWith(page, name)).toContainText('Upload only');
  expect([(await script.upload()).status, (await script.get('/submission/all')).status]).toEqual([201, 403]);
  await button(page, `Revoke ${name}`).click();
  await button(page, 'Confirm').click();
  await expect(rowWith(page, name)).toHaveCount(0);
  expect((await script.upload()).status).toBe(401);
});
