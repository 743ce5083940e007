import { expect, test } from './support/fixtures.ts';
import { button, choose, failCall, filtered, rowOf, toast } from './support/screen.ts';

let qa, pending, assigned, decided;

test.beforeAll(async ({ server }) => {
  qa = await server.addUser('qa');
  [pending] = await server.clips(1);
  [assigned, decided] = await server.clips(2, { to: qa });
  await qa.ok.approve(decided);
});

for (const [path, call, message, answer] of [
  ['/qa/dashboard', /submission\/all/, 'Failed to fetch recordings.'],
  ['/admin/queue', /submission\/all/, 'Network connection issue.', 'offline'],
  ['/admin/dashboard', /summary/, 'Failed to fetch dashboard summary.'],
  ['/admin/dashboard', /recent_activity/, 'Failed to load data.'],
  ['/reviewed', /reviews/, 'Could not load reviewed items. Please try again later.'],
  [
    '/reviewed',
    /reviews/,
    'A network error occurred. Please check your connection and try again.',
    'offline',
  ],
  ['/review/:id', /submission\/[\w-]{36}$/, 'Failed to load submission data.'],
  ['/review/:id', /assets/, 'Failed to load asset URLs.'],
])
  test(`${path} says '${message}' and recovers on retry`, async ({ page, server, open }) => {
    const mend = await failCall(page, call, answer);
    await open(server.admin, path.replace(':id', pending));
    await expect(page.getByRole('alert')).toContainText(message);
    await mend();
    await button(page, 'Retry').click();
    await expect(page.getByText('Loading...')).toHaveCount(0);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

test('an unknown or malformed id is not found', async ({ page, server, open }) => {
  for (const path of [`/content/${crypto.randomUUID()}`, '/review/nonsense']) {
    await open(server.admin, path);
    await expect(page.getByRole('alert')).toHaveText('Submission not found.');
  }
});

test('the queue names each command that fails, and keeps the selection', async ({ page, server, open }) => {
  await failCall(page, /batch/);
  await open(server.admin, '/admin/queue');
  await rowOf(page, pending).getByRole('checkbox').check();
  await choose(page, 'Reviewer', qa.email);
  await button(page, 'Assign').click();
  await expect(toast(page, 'Failed to assign submissions.')).toBeVisible();
  await button(page, 'Batch Auto-Assign').click();
  await button(page, 'Confirm').click();
  await expect(toast(page, 'Failed to batch auto-assign submissions.')).toBeVisible();
  await expect(page.getByText('1 selected')).toBeVisible();

  await failCall(page, /qa-reviewers/);
  await open(server.admin, filtered('/admin/queue', { status: 'under_review' }));
  await expect(toast(page, 'Failed to fetch reviewers.')).toBeVisible();
  await rowOf(page, assigned).getByRole('checkbox').check();
  await button(page, 'Unassign Selected').click();
  await expect(toast(page, 'Failed to unassign submissions.')).toBeVisible();
});

test("a failed review shows the server's detail in each of its forms", async ({ page, open }) => {
  await open(qa, `/review/${assigned}`);
  for (const [detail, message] of [
    [undefined, 'Failed to submit review.'],
    ['100%{count} full |||| really', '100%{count} full |||| really'],
    [[{ msg: 'First problem' }, { msg: 'Second problem' }], 'First problem'],
    [{ code: 7 }, '{"code":7}'],
  ]) {
    const mend = await failCall(page, /review$/, { status: 400, json: { detail } });
    await expect(button(page, 'Accept')).toBeEnabled();
    await button(page, 'Accept').press('Enter');
    await expect(toast(page, message)).toBeVisible();
    await mend();
  }
});

test('a failed export says why, or that it failed', async ({ page, server, open }) => {
  await open(server.admin, '/reviewed');
  await rowOf(page, decided).getByRole('checkbox').check();
  for (const [answer, message] of [
    [undefined, 'Failed to export submissions. Please try again.'],
    [
      { status: 409, contentType: 'application/octet-stream', body: '{"detail":"A file is missing."}' },
      'A file is missing.',
    ],
  ]) {
    const mend = await failCall(page, /export/, answer);
    await button(page, 'Export Selected (1)').click();
    await expect(toast(page, message)).toBeVisible();
    await mend();
  }
});
