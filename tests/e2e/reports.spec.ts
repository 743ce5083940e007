import { expect, test } from './support/fixtures.ts';
import { button, choose, expectAccessible, failCall, heading, rows } from './support/screen.ts';
import { startServer } from './support/server.ts';

const long = 'Donaudampfschifffahrtsgesellschaftskapitän';
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const card = (page, label) => page.locator('dl > div').filter({ hasText: label }).locator('dd');

// Reports count the whole collection, so they get a server of their own.
let server;
test.beforeAll(async () => {
  test.setTimeout(120_000);
  server = await startServer();
});
test.afterAll(() => server.close());

test('an empty install shows no NaN and no empty chart', async ({ page, open }) => {
  for (const [path, text, count] of [
    ['/admin/analytics', 'No data available.', 7],
    ['/analytics-individual', 'No decision data available to display.', 1],
    ['/collection-progress-individual', 'No analytics data found for your account.', 1],
    ['/admin/collection-progress', 'No data available.', 2],
    ['/admin/manage-reviewers', 'No reviewers yet.', 1],
    ['/settings#performance-targets', 'No performance targets yet.', 1],
    ['/settings#api-tokens', 'No API tokens yet.', 1],
    ['/companies', 'No companies yet.', 1],
  ]) {
    await open(server.admin, path);
    await expect(page.getByText(text)).toHaveCount(count);
    await expect(page.getByText('Loading...')).toHaveCount(0);
    await expect(page.getByRole('main')).not.toContainText(/NaN|undefined|Infinity/);
    await expect(page.locator('.recharts-wrapper')).toHaveCount(0);
  }
});

test.describe('with a history', () => {
  let qa, child;

  test.beforeAll(async () => {
    const { admin } = server;
    qa = await server.addUser('qa', `${'very-long-name.'.repeat(3)}qa@example.com`);
    const parent = await server.addCategory({ name: 'Birds', target: 10 });
    child = await server.addCategory({ name: long, parent_id: parent.id, target: 4 });
    const top = await server.clips(4, { category: parent.id, to: qa, ai_confidence: 0.95 });
    const nested = await server.clips(5, {
      category: child.id,
      to: qa,
      ai_confidence: 0.05,
      company: long,
      device_info: long,
      name: `${long}.wav`,
    });
    for (const id of [top[0], top[1], nested[0]]) await qa.ok.approve(id, { review_ms: 4000 });
    for (const id of [top[2], nested[1], nested[2]]) await qa.ok.reject(id, { review_ms: 2000 });
    await admin.ok.approve((await server.clips(1))[0]);
    await admin.ok.post('/admin/tokens', { name: long });
    await admin.ok.post('/admin/performance_targets', {
      target_type: 'user',
      subject: qa.id,
      metric: 'approval_rate',
      target_value: 80,
    });
  });

  /** Follows a link, and expects the list to count `total`. */
  async function follow(page, link, total) {
    await link.click();
    await expect(heading(page, /All Recordings|Review Dashboard/)).toBeVisible();
    await expect(rows(page)).toHaveCount(total);
    await page.goBack();
  }

  test('Analytics shows true figures, and each leads to as many rows', async ({ page, open }) => {
    await open(server.admin, '/admin/analytics');
    await expect(page.locator('dd')).toHaveText(['7', '3.0 s', '57%', '43%']);
    const member = panel(page, 'Team Review').getByRole('link', { name: qa.email });
    await expect(member.locator('[data-meter]')).toHaveAttribute('style', 'width: 20%;');
    const bubble = panel(page, 'Queue Health').getByRole('link', { name: 'Birds 1 Unreviewed' });
    await bubble.hover();
    await expect(page.getByRole('tooltip')).toHaveText('Birds: 1 Unreviewed');
    await expect(panel(page, 'AI Confidence and Decisions')).toContainText('67% of the time');

    const reasons = rows(panel(page, 'Rejection Reasons per Category')).filter({ hasText: 'Birds' });
    for (const [link, total] of [
      [bubble, 1],
      [member, 6],
      [page.getByRole('link', { name: 'Submitted: 10' }), 10],
      [page.getByRole('link', { name: /\d{4}, Approved: 4/ }), 4],
      [page.getByRole('link', { name: /Confidence 0–10%.*Rejected: 2/ }), 2],
      [reasons.getByRole('link', { name: '1' }).first(), 1],
      [panel(page, 'Decision Consistency').getByRole('link', { name: '1' }), 1],
    ])
      await follow(page, link, total);

    const asked = page.waitForRequest((request) => {
      const query = new URL(request.url()).searchParams;
      return Date.parse(query.get('date_to')) - Date.parse(query.get('date_from')) === 7 * 86_400_000;
    });
    await button(page, 'Weeks').click();
    await asked;
    await bubble.click();
    await page.locator('[data-source=subcategories]').getByRole('button').click();
    await expect(rows(page)).toHaveCount(3);
  });

  test('Collection Progress counts a branch in its parent, and once in the total', async ({ page, open }) => {
    await open(server.admin, '/admin/collection-progress');
    const cells = (name) => rows(panel(page, 'Quality Assurance')).filter({ hasText: name }).locator('td');
    await expect(panel(page, 'Overall Progress')).toContainText(
      /40.0%4 \/ 10 recordingsEst. completion: \w{3} \d\d, \d{4}/,
    );
    await expect(panel(page, 'Overall Progress')).toContainText('Counting toward targets: 3 (30.0%).');
    await expect(cells('Birds')).toHaveText('Birds 10 30.0% 9 3 3 6 3 50.0% 66.7% 33.3%'.split(' '));
    await expect(cells('Total')).toHaveText('Total 10 40.0% 10 4 3 7 3 57.1% 70.0% 40.0%'.split(' '));
    await expect(cells('Yell')).toHaveText('Yell – – 0 0 0 0 0 – – –'.split(' '));
    await follow(page, cells('Birds').getByRole('link', { name: '9' }), 9);
    await follow(page, panel(page, 'Device Distribution').getByRole('link', { name: long }), 5);
    await choose(page, 'Filter by Affiliate Company:', long);
    await expect(cells('Total')).toHaveText('Total 10 10.0% 5 1 2 3 2 33.3% 60.0% 20.0%'.split(' '));
    await follow(page, cells('Total').getByRole('link', { name: '3' }), 3);
  });

  test('Collection Progress fits in Spanish at 1280 px, beside a scroll bar', async ({ page, open }) => {
    await page.setViewportSize({ width: 1280 - 17, height: 800 });
    await page.addInitScript(() => localStorage.setItem('RaStoreearshot.locale', '"es"'));
    await open(server.admin, '/admin/collection-progress');
    const last = page.getByRole('columnheader', { name: '% de aceptación total' });
    const { x, width } = await last.boundingBox();
    const card = await panel(page, 'Control de calidad').boundingBox();
    expect(x + width).toBeLessThanOrEqual(card.x + card.width);
  });

  test('a reviewer sees their own figures, and no link to a list they cannot see', async ({ page, open }) => {
    await open(qa, '/admin/analytics');
    await expect(page.getByRole('alert')).toHaveText('Access to this page is restricted to administrators.');
    await page.getByRole('link', { name: 'Analytics', exact: true }).click();
    await expect(page.locator('dd')).toHaveText(['6', '3.0 s', '50%', '50%']);
    await expect(panel(page, 'Your Targets, Last 30 Days')).toContainText('80%50%Not met');
    await follow(page, page.getByRole('link', { name: 'Spam 3' }), 3);
    await page.getByRole('link', { name: 'More Details' }).click();
    await follow(page, rows(page).filter({ hasText: 'Birds' }).getByRole('link', { name: '3' }), 3);
    await page.getByRole('link', { name: 'Collection Progress', exact: true }).click();
    await expect(page.getByText('4 / 10 recordings')).toBeVisible();
    await expect(page.getByText('Loading...')).toHaveCount(0);
    await expect(page.getByRole('main').getByRole('link')).toHaveCount(0);

    await open(server.admin, '/qa/analytics-individual');
    await follow(page, page.getByRole('link', { name: 'Total Items Reviewed: 1' }), 1);
    await open(await server.addUser('human_agent'), '/admin/collection-progress');
    await expect(heading(page, 'Unauthorized Access')).toBeVisible();
  });

  test('each report says that it is loading, that it failed, and recovers', async ({ page, open }) => {
    const calls = /\/api\/v1\/(analytics|dashboard)\//;
    await page.route(calls, () => {});
    await open(server.admin, '/analytics-individual');
    await expect(page.getByText('Loading your analytics...')).toBeVisible();
    await open(server.admin, '/admin/analytics');
    await expect(card(page, 'Total Items Reviewed')).toHaveText('...');
    await expect(panel(page, 'Team Review')).toContainText('Loading...');
    await page.unroute(calls);

    const mend = await failCall(page, /analytics|dashboard|qa-reviewers/);
    for (const [path, ...messages] of [
      ['/admin/manage-reviewers', 'Failed to fetch reviewers.'],
      ['/analytics-individual', 'Error: Failed to fetch your analytics.'],
      ['/admin/collection-progress', 'Failed to load data'],
      [
        '/admin/analytics',
        'Failed to fetch dashboard summary.',
        'Failed to fetch analytics overview.',
        'Failed to fetch team stats.',
        'Failed to fetch queue health.',
        'Failed to fetch decision consistency.',
        'Failed to load data.',
      ],
    ]) {
      await open(server.admin, path);
      for (const message of messages)
        await expect(page.getByRole('alert').filter({ hasText: message }).first()).toBeVisible();
    }
    await expect(card(page, 'Total Items Reviewed')).toHaveText('Error');
    await mend();
    await button(panel(page, 'Queue Health'), 'Retry').click();
    await expect(panel(page, 'Queue Health')).toContainText('2 Unreviewed');
  });

  for (const [path, text = 'Donaudampf'] of [
    ['/admin/analytics'],
    ['/admin/collection-progress'],
    ['/analytics-individual', 'Spam'],
    ['/collection-progress-individual'],
    ['/admin/recordings?filter={"status":"reviewed"}'],
    ['/admin/manage-reviewers', 'very-long'],
    ['/qa/settings', 'very-long'],
    ['/settings#user-accounts', 'very-long'],
    ['/settings#performance-targets', 'very-long'],
    ['/settings#api-tokens'],
    ['/categories'],
    ['/categories/:id', 'Birds'],
    ['/companies'],
  ])
    test(`${path}: accessible, and fits a phone with long names`, async ({ page, open }) => {
      await open(/individual|qa/.test(path) ? qa : server.admin, path.replace(':id', child.id));
      await expect(page.getByRole('main').getByText(text).first()).toBeVisible();
      await expectAccessible(page);
    });

  test('the form for a target is accessible', async ({ page, open }) => {
    await open(server.admin, '/settings#performance-targets');
    await button(page, 'Add Row').click();
    await page.getByLabel('Target Value').fill('5');
    await button(page, 'Save').click();
    await expect(page.getByText('Required')).toHaveCount(1);
    await page.getByLabel('Target Value').focus();
    await expectAccessible(page);
  });
});
