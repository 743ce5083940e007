import { UnsecuredJWT } from 'jose';
import { playPast } from './support/audio.ts';
import { coreCalls, listShapes } from './support/coreCalls.ts';
import { expect } from './support/fixtures.ts';
import { button, choose, heading, rowOf, rows, toast } from './support/screen.ts';
import { submitPassword, test } from './support/staticConsole.ts';

/** Firebase's own SDK runs, and its calls to Google are answered here. */
async function submitAs(page, role) {
  const email = `${role}@example.com`;
  const idToken = new UnsecuredJWT({ email }).setIssuedAt().setExpirationTime('1h').encode();
  const json = {
    localId: role,
    idToken,
    refreshToken: 'refresh',
    expiresIn: '3600',
    users: [{ localId: role, email }],
  };
  await page.route('https://identitytoolkit.googleapis.com/**', (route) =>
    route.fulfill({ json, headers: { 'access-control-allow-origin': '*' } }),
  );
  await page.goto('/login');
  await submitPassword(page, email);
}

async function signIn(page, role) {
  await submitAs(page, role);
  await expect(page).toHaveURL(new RegExp(`/${role}/dashboard`));
}

/** Changes the address without loading the console again. */
const go = (page, path) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

const staffScreens = {
  '/reviewed': 'Review Dashboard',
  '/qa/dashboard': 'Recordings for Review',
  '/review/7': 'Review Recording',
  '/content/7': 'Reviewed Recording',
  '/analytics-individual': 'Your Analytics',
  '/settings': 'Settings',
  '/qa/analytics-individual': 'Your Analytics',
  '/qa/settings': 'Settings',
  '/admin/analytics': 'Analytics',
  '/admin/settings': 'Settings',
  '/admin/collection-progress': 'Collection Progress',
  '/settings#performance-targets': 'Settings',
};
const adminScreens = {
  '/admin/dashboard': 'Dashboard',
  '/admin/queue': 'Review Queue Management',
  '/admin/manage-reviewers': 'Manage QA Reviewer Availability',
  '/admin/payouts': 'Payout History',
};
const earshotOnly = [
  '/qa/review',
  '/admin/recordings',
  '/search',
  '/admin/contributors',
  '/admin/contributors/1',
  '/collection-progress-individual',
  '/admin/quality',
  '/admin/quality/gold',
  '/admin/audit-log',
  '/categories',
  '/companies',
  '/rejection-reasons',
  '/admin/recordings/aaaaaaaa-1',
  '/targets/create',
];
const earshotControls =
  /Add Recordings|Start reviewing|Run payouts|Export data set|Gold|Undo|Reopen|Withdraw|Move and approve|Reject Selected|Assign All Matching|Sign-in link|More Details|Notifications|API Tokens|Performance Targets|Search|Add filter|Columns|Change(?! role)|Listen|Rejection Reasons|Second Look|Spot Check|Regions|Release|[Ss]ound [Mm]odel|Agreement with|automatically/;

async function expectScreens(page, screens) {
  for (const [path, title] of Object.entries(screens))
    await test.step(path, async () => {
      await go(page, path);
      await expect(heading(page, new RegExp(`^${title}`))).toBeVisible();
      await expect(page.getByText(/^Loading.*\.\.\.$/)).toHaveCount(0);
      await expect(page.locator('body')).not.toContainText(
        /stopped working|Failed to|NaN|undefined|\[object/,
      );
      expect(await page.locator('body').ariaSnapshot()).not.toMatch(earshotControls);
    });
}

for (const [role, links] of [
  ['admin', ['Dashboard', 'Queue', 'Reviewed Items', 'Manage Reviewers', 'Payouts']],
  ['qa', ['Dashboard', 'Reviewed Items']],
])
  test(`${role} opens every route, and is offered nothing that needs Earshot's server`, async ({ page }) => {
    await signIn(page, role);
    await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
      ...links,
      'Analytics',
      'Collection Progress',
      'Settings',
    ]);
    await expectScreens(page, staffScreens);
    if (role === 'admin')
      await expectScreens(page, { ...adminScreens, '/settings#user-accounts': 'User Accounts' });
    else
      for (const path of Object.keys(adminScreens)) {
        await go(page, path);
        await expect(page).toHaveURL(/unauthorized$/);
      }
    for (const path of earshotOnly) {
      await go(page, path);
      await expect(page).toHaveURL(new RegExp(`/${role}/dashboard`));
    }
  });

test('answers with no fields at all crash nothing', async ({ page, backend }) => {
  for (const call of Object.keys(coreCalls))
    if (/^GET (?!.*:id$)/.test(call)) backend.overrides[call] = { json: {} };
  await signIn(page, 'admin');
  await expectScreens(page, { ...staffScreens, ...adminScreens });
  for (const [path, text] of [
    ['/admin/analytics', /Total Items ReviewedN\/A.*(No data available.*){3}/],
    ['/admin/collection-progress', /0 \/ – recordings.*(No data available.*){3}/],
    ['/admin/manage-reviewers', 'No reviewers yet.'],
  ]) {
    await go(page, path);
    await expect(page.getByRole('main')).toContainText(text);
  }
});

test('the queue reads each list shape and both nestings, and refreshes 1000 ms after assigning', async ({
  page,
  backend,
}) => {
  await signIn(page, 'admin');
  await page.clock.install();
  for (const shape of Object.keys(listShapes)) {
    backend.listShape = shape;
    await page.goto('/admin/queue');
    await expect(page.getByText('of 43 | Page 1 of 3')).toBeVisible();
    await expect(rows(page)).toHaveText([/Doorbell.*High/, /Siren.*Low/, /General Sound.*N\/A/]);
  }
  await page.getByRole('combobox', { name: 'Category' }).click();
  await expect(page.getByRole('option')).toHaveText([
    'All Categories',
    'Home',
    'Doorbell',
    'Street',
    'Siren',
  ]);
  await page.keyboard.press('Escape');

  await rowOf(page, 'aaaaaaaa').getByRole('checkbox').check();
  await choose(page, 'Reviewer', 'qa@example.com');
  // Counted in the page, where a refresh cannot still be on its way, and on a clock that only the test moves.
  await page.evaluate(() => {
    const send = window.fetch;
    window.refreshes = 0;
    window.fetch = (url, init) => {
      if (url.includes('/submission/all')) window.refreshes++;
      return send(url, init);
    };
  });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await button(page, 'Assign').dispatchEvent('click');
  await expect(toast(page, 'Successfully assigned 1 submissions.')).toBeAttached();
  await page.clock.runFor(999);
  expect(await page.evaluate(() => window.refreshes)).toBe(0);
  await page.clock.runFor(1);
  await expect.poll(() => page.evaluate(() => window.refreshes)).toBe(1);
  await page.clock.resume();

  await button(page, 'Batch Auto-Assign').click();
  await button(page, 'Confirm').click();
  await expect(toast(page, '2 submissions failed to auto-assign.')).toBeVisible();
  await page.getByRole('tab', { name: 'Assigned (Awaiting Review)' }).click();
  await expect(button(page, 'Unassign Selected')).toBeEnabled();
  await rowOf(page, 'aaaaaaaa').getByRole('checkbox').check();
  await button(page, 'Unassign Selected').click();
  await expect(toast(page, 'Successfully unassigned 1 submissions.')).toBeVisible();
  expect(backend.sent('POST /submission/batch_assign').map(({ body }) => body.reviewer_id)).toEqual([
    '2',
    null,
  ]);
});

test('a recording plays and is decided, and a refusal shows each form of detail', async ({
  page,
  backend,
}) => {
  await signIn(page, 'admin');
  await go(page, '/review/aaaaaaaa-1');
  await expect(page.getByRole('main')).toContainText('85%');
  await expect(page.getByRole('main')).toContainText(/Room typekitchen/i);
  await playPast(page);
  const details = [
    ['Too late', 'Too late'],
    [[{ msg: 'First' }, { msg: 'Second' }], 'First'],
    [{ code: 7 }, '{"code":7}'],
  ];
  for (const [detail, message] of details) {
    backend.overrides['POST /submission/:id/review'] = { status: 400, json: { detail } };
    await button(page, 'Accept').click();
    await expect(toast(page, message)).toBeVisible();
  }
  backend.overrides = {};
  await button(page, 'Accept').click();
  await expect(toast(page, 'Submission approved successfully!')).toBeVisible();
  expect(backend.sent('POST /submission/:id/review')[3].body).toMatchObject({
    decision: 'approve',
    reason: null,
  });
  expect(backend.sent('POST /submission/:id/review')[3].body).not.toHaveProperty('regions');

  await page.goto('/reviewed');
  const tickAll = () => page.getByRole('checkbox', { name: 'Select all' }).check();
  await tickAll();
  for (const [detail, message] of details) {
    backend.overrides['POST /submission/export'] = { status: 400, blob: JSON.stringify({ detail }) };
    await button(page, 'Export Selected (50)').click();
    await expect(toast(page, message)).toBeVisible();
  }
  backend.overrides = {};
  const download = page.waitForEvent('download');
  await button(page, 'Export Selected (50)').click();
  expect((await download).suggestedFilename()).toBe('submissions_export.zip');

  await tickAll();
  for (const first of ['1050', '1100']) {
    await button(page, 'Next').click();
    await expect(rows(page).first()).toContainText(first);
    await tickAll();
  }
  await button(page, 'Export Selected (120)').click();
  await expect(
    toast(
      page,
      'Cannot export more than 100 submissions at a time. Please reduce the number of selected items.',
    ),
  ).toBeVisible();
  expect(backend.sent('POST /submission/export')).toHaveLength(4);
});

test('sparse reports and payouts are read, and people are managed', async ({ page, backend }) => {
  await signIn(page, 'admin');
  const main = page.getByRole('main');
  await expect(main).toContainText(/Overview of Key Metrics.*75% Approved.*25% Rejected.*Recent Activity/);
  await go(page, '/admin/analytics');
  await expect(page.locator('dd')).toHaveText(['4', 'N/A', '75%', '25%']);
  await expect(main).toContainText(/Night shift 60.*Knock 4 Unreviewed/);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Team Review',
    'Queue Health',
    'Recordings by Status',
  ]);
  await expect(main.getByRole('link')).toHaveText(['Your Analytics', 'See Collection Progress']);
  await go(page, '/analytics-individual');
  await expect(main).toContainText('No analytics data found for your account.');
  await go(page, '/admin/collection-progress');
  await expect(main).toContainText('100.0%3 / 2 recordings');
  await expect(rows(page).first().locator('td')).toHaveText(
    'Knock 6 50.0% 3 3 0 3 0 100.0% 100.0% 100.0%'.split(' '),
  );
  await expect(main).toContainText(/Approved.*Pending.*Unknown 100.0%/);

  await go(page, '/admin/payouts');
  await expect(rows(page)).toHaveText([
    /\$1,234\.50Failed.*Mar 04, 2026 12:05/,
    /€2\.00In Progress.*Invalid date/,
    /N\/AIn Progress/,
  ]);
  await button(page, 'Retry').click();
  await expect(rows(page).first()).toContainText('Requested');

  await go(page, '/admin/manage-reviewers');
  await button(page, 'Set Available').click();
  await expect(toast(page, 'Reviewer away@example.com set to available')).toBeVisible();
  await page.getByLabel('Reviewer email').fill('agent@example.com');
  await button(page, 'Add Reviewer').click();
  await expect(toast(page, 'agent@example.com is now a QA Reviewer.')).toBeVisible();
  expect(backend.sent('PUT /admin/users/:id')[0].body).toEqual({ role: 'qa' });

  await go(page, '/settings#user-accounts');
  await expect(rows(page).first()).toContainText('$1.50');
  await button(page, 'Last 7 days').click();
  await button(page, 'Activate').click();
  await expect(toast(page, '1 user activated.')).toBeVisible();
  await button(page, 'Deactivate').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Deactivate|Confirm/ })
    .click();
  await expect(toast(page, '1 user deactivated.')).toBeVisible();
  await go(page, '/settings');
  await page.getByRole('textbox', { name: 'Name' }).fill('Day shift');
  await button(page, 'Save User Info').click();
  await expect(toast(page, 'User info updated successfully!')).toBeVisible();
});

test('signing in says that it is verifying eligibility', async ({ page }) => {
  await page.route('**/auth/check-eligibility', () => {});
  await submitAs(page, 'qa');
  await expect(toast(page, 'Verifying eligibility...')).toBeVisible();
});
