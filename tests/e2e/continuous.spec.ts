import { rejectionReasons } from '#contract/constants';
import { audioState } from './support/audio.ts';
import {
  begin,
  decisions,
  notes,
  expectAllSent,
  expectClip,
  reviewsOf,
  sine,
  sounding,
  unsent,
} from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, failCall, heading, toast } from './support/screen.ts';

test.afterEach(({ server }) =>
  server.admin.ok.put('/admin/policy', { self_feed: false, min_listen_seconds: 0, hide_ai_score: false }),
);

test('30 clips by keyboard alone, through a lost network and a reload, make exactly 30 reviews', async ({
  page,
  context,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const ids = await server.clips(30, { to: qa });
  const keys = ids.map((_, n) => (n % 3 ? 'a' : String(1 + ((n / 3) % 9))));
  async function review(from, to) {
    for (let n = from; n < to; n++) {
      await expectClip(page, ids[n]);
      await page.keyboard.press(keys[n]);
    }
  }
  // As on plain http.
  await page.addInitScript(() => delete Crypto.prototype.randomUUID);
  await open(qa, '/');
  const start = page.getByRole('link', { name: 'Start reviewing' });
  await expect(start).toBeVisible();
  while (!(await start.evaluate((link) => link === document.activeElement))) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await review(0, 11);
  await expect.poll(() => reviewsOf(qa)).toHaveLength(11);
  await expectAllSent(page);

  // The next decision arrives, and its answer is lost.
  let network = 'loses an answer';
  await page.route(decisions, async (route) => {
    if (network === 'up') return route.continue();
    if (network === 'loses an answer') await route.fetch();
    network = 'down';
    await route.abort();
  });
  await review(11, 13);
  await expect.poll(() => reviewsOf(qa)).toHaveLength(12);
  await expect
    .poll(() =>
      page.evaluate((id) => performance.getEntries().some(({ name }) => name.includes(id)), ids[16]),
    )
    .toBe(true);

  await context.setOffline(true);
  await review(13, 16);
  await expect(unsent(page, 5)).toBeVisible();
  await context.setOffline(false);
  await page.reload();
  await review(16, 20);
  await expect(unsent(page, 9)).toBeVisible();
  expect(await reviewsOf(qa)).toHaveLength(12);

  network = 'up';
  await review(20, 30);
  await expect(page.getByText('You are all caught up')).toBeVisible();
  await expectAllSent(page);
  const stored = await reviewsOf(qa);
  expect(stored).toHaveLength(30);
  expect(ids.map((id) => stored.find(({ submission_id }) => submission_id === id).reason)).toEqual(
    keys.map((key) => rejectionReasons[key - 1] ?? null),
  );
  const { data: events } = await server.admin.ok.get(`/admin/events?actor_id=${qa.id}&limit=100`);
  expect(events.filter(({ submission_id }) => submission_id)).toHaveLength(30);
});

test('typing only types, a held key decides once, and keys work after the mouse', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 4, {}, 40);

  await page.keyboard.press('n');
  await page.keyboard.type('a1 sum?');
  await page.keyboard.press('Escape');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('2');
  await page.keyboard.up('2');
  await expectClip(page, ids[1]);
  await expect(notes(page)).toHaveValue('');
  expect(await sounding(page)).toEqual([0]);

  await button(page, 'Approve').click();
  await expectClip(page, ids[2]);
  for (const key of ['Space', 'ArrowUp', 'ArrowRight', 'Control+a']) await page.keyboard.press(key);
  expect(await audioState(page)).toMatchObject({ paused: true, playbackRate: 1.25 });
  expect((await audioState(page)).currentTime).toBeGreaterThanOrEqual(4);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Move and approve');
  await page.keyboard.press('a');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('s');
  await expectClip(page, ids[3]);
  expect(await audioState(page)).toMatchObject({ paused: false, playbackRate: 1.25 });
  await page.keyboard.press('Space');
  await expectAccessible(page);

  await page.keyboard.press('m');
  await page.getByLabel('Move to').fill('knock');
  await page.keyboard.press('Enter');
  await button(page, 'Review the skipped (1)').click();
  await expectClip(page, ids[2]);
  await expectAllSent(page);
  expect(await reviewsOf(qa)).toMatchObject([
    { submission_id: ids[0], reason: 'Excessive background noise', notes: 'a1 sum?' },
    { submission_id: ids[1], decision: 'approve' },
    { submission_id: ids[3], decision: 'approve', category: { name: 'Knock' } },
  ]);
});

test('undo works on an unsent decision, and on an earlier one after a reload', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 3);
  const mend = await failCall(page, decisions, 'offline');
  await notes(page).fill('Hasty');
  await button(page, 'Spam').click();
  await expectClip(page, ids[1]);
  await page.keyboard.press('u');
  await expectClip(page, ids[0]);
  await expect(notes(page)).toHaveValue('Hasty');
  await page.keyboard.press('a');
  await expectClip(page, ids[1]);
  await page.keyboard.press('a');
  await unsent(page, 4).click();
  await expectAccessible(page);
  await mend();
  await page.reload();
  await expectClip(page, ids[2]);
  await expectAllSent(page);
  await page.reload();

  await button(page, `Undo ${ids[0].slice(0, 6)}`).click();
  await expectClip(page, ids[0]);
  expect(await reviewsOf(qa)).toMatchObject([{ submission_id: ids[1] }]);
  const { history } = await server.admin.ok.get(`/submission/${ids[0]}`);
  expect(history.slice(2).map(({ type }) => type)).toEqual(['rejected', 'undone', 'approved', 'undone']);
});

test('a refused decision comes back with its cause and notes, and the rules are then followed', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 2, { ai_confidence: 0.9 }, 60);
  await expect(page.getByText('AI Analysis')).toBeVisible();
  await server.admin.ok.put('/admin/policy', { min_listen_seconds: 30, hide_ai_score: true });
  const mend = await failCall(page, /review\/next$/, 'offline');
  await server.admin.ok.reject(ids[1]);
  await notes(page).fill('Clear ring');
  await button(page, 'Approve').click();
  await expectClip(page, ids[1]);
  await page.keyboard.press('1');
  await expect(page.getByText('2 decisions were not saved')).toBeVisible();
  await mend();
  await button(page, 'Show them').click();
  await expect(page.getByRole('alert').nth(1)).toContainText(/Listen for at least 30 s.*Clear ring/);
  await expect(page.getByRole('alert').nth(2)).toContainText(`already rejected by ${server.admin.email}`);
  await expectAccessible(page);

  await page.reload();
  await expect(button(page, '2 refused')).toBeVisible();
  await server.admin.ok.put('/admin/policy', { min_listen_seconds: 0.5 });
  await button(page, 'Show them').click();
  await button(page, 'Review again').click();
  await expectClip(page, ids[0]);
  await expect(notes(page)).toHaveValue('Clear ring');
  await expect(page.getByText('AI Analysis')).toHaveCount(0);
  await button(page, 'Approve').click();
  await button(page, 'Dismiss').click();
  await expect.poll(() => reviewsOf(qa)).toMatchObject([{ submission_id: ids[0], notes: 'Clear ring' }]);
  await expect(page.getByText('refused')).toHaveCount(0);
});

test('unsent decisions wait for their author, through another user and a dead session', async ({
  page,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 2);
  const mend = await failCall(page, decisions, 'offline');
  await page.keyboard.press('a');
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByText('Decided, not sent yet')).toBeVisible();
  await expect(unsent(page, 1)).toBeVisible();

  // An admin could decide this clip, and this tab is not told that one has signed in.
  await page.evaluate((token) => localStorage.setItem('earshot.session', token), server.admin.token);
  const asked = page.waitForResponse(/auth\/sync$/);
  await mend();
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await asked;
  await open(server.admin, '/');
  await expect(page.getByText(server.admin.email).first()).toBeVisible();
  await expect(unsent(page, 1)).toHaveCount(0);

  const revive = await failCall(page, decisions, { status: 401, json: {} });
  await open(qa, '/');
  await expect(heading(page, 'Please Authenticate')).toBeVisible();
  expect((await server.admin.ok.get(`/submission/${ids[0]}`)).review).toBeNull();
  await revive();
  await open(qa, '/reviewed');
  await expect.poll(() => reviewsOf(qa)).toMatchObject([{ submission_id: ids[0] }]);
});

test("a second tab counts the first one's decisions, moves past them, and sends them once it is gone", async ({
  page,
  context,
  server,
  open,
}) => {
  const { qa, ids } = await begin({ page, server, open }, 2);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectClip(other, ids[0]);
  await failCall(page, decisions, 'offline');
  const mend = await failCall(other, decisions, 'offline');
  await page.keyboard.press('a');
  await expectClip(other, ids[1]);
  await expect(unsent(other, 1)).toBeVisible();
  await page.close();
  await mend();
  await expectAllSent(other);
  expect(await reviewsOf(qa)).toMatchObject([{ submission_id: ids[0] }]);
});

test('the waveform is that of the clip on screen', async ({ page, server, open }) => {
  const { qa } = await begin({ page, server, open }, 1);
  const [silent] = await server.clips(1, { to: qa, audio: sine(2, 0) });
  const inkedShare = () =>
    page
      .locator('.canvases canvas')
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, n) => n % 4 === 3 && value).length / (data.length / 4);
      });
  await page.reload();
  await expect(page.getByText('2 left')).toBeVisible();
  await expect.poll(inkedShare).toBeGreaterThan(0.2);
  await page.keyboard.press('s');
  await expectClip(page, silent);
  await expect.poll(inkedShare).toBeLessThan(0.05);
});

test('failed audio cannot be approved, and a dead link is renewed', async ({ page, server, open }) => {
  const qa = await server.addUser('qa');
  const [id] = await server.clips(1, { to: qa });
  await page.route(/review\/next$/, async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll(/expires=\d+/g, 'expires=1');
    await route.fulfill({ body, contentType: 'application/json' });
  });
  const mend = await failCall(page, /\/assets/);
  await open(qa, '/qa/review');
  await expect(page.getByRole('alert')).toContainText('The audio could not be loaded.');
  await page.keyboard.press('a');
  await expect(toast(page, 'A recording that cannot be heard cannot be accepted.')).toBeVisible();
  await mend();
  await page.keyboard.press('Space');
  await expectClip(page, id);
  await expect(button(page, 'Approve')).toBeEnabled();
  await page.unrouteAll({ behavior: 'wait' });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('an empty list feeds itself, and a thumb can reject, undo and approve', async ({
    page,
    server,
    open,
  }) => {
    const qa = await server.addUser('qa');
    await server.clips(2);
    await open(qa, '/');
    await expect(heading(page, 'Recordings for Review (0)')).toBeVisible();
    await expect(page.getByText('Start reviewing')).toHaveCount(0);
    await server.admin.ok.put('/admin/policy', { self_feed: true });
    await page.reload();
    await page.getByRole('link', { name: 'Start reviewing' }).tap();
    await expect(button(page, 'Approve')).toBeInViewport();
    await button(page, 'Reject').tap();
    await button(page, 'Too short').tap();
    await button(page, 'Undo').tap();
    await button(page, 'Approve').tap();
    await expect.poll(() => reviewsOf(qa)).toMatchObject([{ decision: 'approve' }]);
  });
});
