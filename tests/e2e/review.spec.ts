import { readFileSync } from 'node:fs';
import { tone } from '../support/client.ts';
import { hasShared, shared } from '../support/shared.ts';
import { audioState, clickWaveform, playPast } from './support/audio.ts';
import { expect, test } from './support/fixtures.ts';
import { button, choose, failCall, heading, toast } from './support/screen.ts';
import { startServer } from './support/server.ts';

const notes = (page) => page.getByLabel('Review notes');

test('shows the recording, asks for a reason, and stores the decision with its time', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const category = await server.addCategory({ guidance: 'One ring, no voices.' });
  const [id] = await server.clips(1, {
    to: qa,
    category: category.id,
    ai_confidence: 0.75,
    device_info: 'Field recorder',
    submission_metadata: { room_type: '<b>hall</b> %{count}' },
  });
  await open(qa, '/');
  await expect(heading(page, 'Recordings for Review (1)')).toBeVisible();
  await page.getByRole('link', { name: id.slice(0, 6) }).click();

  await expect(page.getByText('One ring, no voices.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Metadata' })).toContainText(
    /Field recorder.*Room Type<b>hall<\/b> %\{count\}/,
  );
  await expect(page.getByText('75%')).toHaveAttribute('data-tone', 'success');
  await expect(page.getByText('Admin View')).toHaveCount(0);

  await button(page, 'Reject').click();
  await expect(page.getByText('Please select a rejection reason.')).toBeVisible();
  await choose(page, 'Rejection reason', 'Spam');
  await notes(page).fill('An advert');
  await button(page, 'Reject').click();
  await expect(toast(page, 'Submission rejected successfully!')).toBeVisible();
  await expect(heading(page, 'Recordings for Review (0)')).toBeVisible();

  const { review } = await qa.ok.get(`/submission/${id}`);
  expect(review).toMatchObject({ decision: 'reject', reason: 'Spam', notes: 'An advert' });
  expect(review.review_ms).toBeGreaterThan(0);

  await open(server.admin, `/review/${id}`);
  await expect(page).toHaveURL(`${server.url}/content/${id}`);
  await expect(page.getByRole('region', { name: 'Decision' })).toContainText(/Rejected.*Spam.*An advert/);
  await expect(page.getByText('75%')).toHaveAttribute('data-tone', 'warning');
  await expect(page.getByRole('region', { name: 'Admin View' })).toContainText(
    /History.*was submitted.*Assigned to.*Rejected/,
  );
});

test('works by keyboard, sends no reason with an approval, and goes home from a new tab', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const [id] = await server.clips(1, { to: qa, audio: tone(20) });
  await open(qa, `/review/${id}`);
  await expect(button(page, 'Accept')).toBeEnabled();
  const audio = await page.locator('audio[src]').elementHandle();

  await page.getByRole('slider').press('ArrowRight');
  expect((await audioState(page)).currentTime).toBeCloseTo(2);
  await page.getByLabel('Playback speed').selectOption('1.5');
  await page.getByRole('slider').press('Space');
  await expect.poll(() => audioState(page)).toMatchObject({ paused: false, playbackRate: 1.5 });

  await choose(page, 'Rejection reason', 'Spam');
  const sent = page.waitForRequest(/\/api\/.*\/review$/);
  await button(page, 'Accept').press('Enter');
  await button(page, 'Accept anyway').press('Enter');
  expect((await sent).postDataJSON()).toMatchObject({ decision: 'approve', reason: null });
  await expect(heading(page, 'Recordings for Review')).toBeVisible();
  expect(await audio.evaluate(({ paused }) => paused)).toBe(true);
});

test('audio that fails is shown as a failure, cannot be approved, and can be retried', async ({
  page,
  server,
  open,
}) => {
  const [id] = await server.clips(1);
  const mend = await failCall(page, /\/media\//);
  await open(server.admin, `/review/${id}`);
  await expect(page.getByRole('alert')).toContainText('The audio could not be loaded.');
  await expect(button(page, 'Accept')).toBeDisabled();
  await expect(button(page, 'Reject')).toBeEnabled();

  await mend();
  await button(page, 'Retry').click();
  await expect(button(page, 'Accept')).toBeEnabled();
  await playPast(page);
});

test('a link that expired during a note is renewed at the next seek, and the note stays', async ({
  page,
  open,
}) => {
  const server = await startServer({ EARSHOT_MEDIA_TTL_SECONDS: '5' });
  try {
    // Too long for the browser to fetch ahead, so that a seek needs the link again.
    const [id] = await server.clips(1, { audio: tone(1700) });
    await open(server.admin, `/review/${id}`);
    await expect(button(page, 'Accept')).toBeEnabled();
    await notes(page).fill('Still thinking');
    const source = () => page.locator('audio[src]').evaluate(({ src }) => src);
    const link = await source();
    await expect.poll(async () => (await fetch(link, { headers: { range: 'bytes=0-0' } })).ok).toBe(false);

    await clickWaveform(page, 0.8);
    await playPast(page, 1300);
    expect(await source()).not.toBe(link);
    await expect(notes(page)).toHaveValue('Still thinking');
    await expect(button(page, 'Accept')).toBeEnabled();
  } finally {
    await server.close();
  }
});

test('a refused decision names who decided and keeps the notes', async ({ page, server, open }) => {
  const qa = await server.addUser('qa');
  const [id] = await server.clips(1, { to: qa });
  await open(qa, `/review/${id}`);
  await notes(page).fill('Clear and close');
  await server.admin.ok.reject(id);
  await button(page, 'Accept').click();
  await expect(page.getByRole('alert')).toContainText(server.admin.email);
  await expect(notes(page)).toHaveValue('Clear and close');
  await expect(page).toHaveURL(`${server.url}/review/${id}`);
});

test('every playable format plays and seeks, with its true length and its flag', async ({
  page,
  server,
  open,
}) => {
  test.skip(!hasShared, 'There is no ../shared beside this checkout.');
  test.setTimeout(240_000);
  const flags = { clipped: 'Clipped', truncated: 'Truncated', silent: 'Silent', too_short: 'Too short' };
  const files = readFileSync(shared('formats/expected.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','))
    .filter(([, outcome]) => outcome !== 'refused');
  expect(files.length).toBeGreaterThan(20);
  const qa = await server.addUser('qa');
  await open(qa, '/');

  for (const [name, outcome, seconds] of files)
    await test.step(name, async () => {
      const [id] = await server.clips(1, { to: qa, name, audio: readFileSync(shared('formats', name)) });
      await page.goto(`${server.url}/review/${id}`);
      await expect(button(page, 'Accept')).toBeEnabled();
      expect(Math.abs((await page.getByRole('slider').getAttribute('aria-valuemax')) - seconds)).toBeLessThan(
        0.1,
      );
      if (flags[outcome]) await expect(page.getByText(flags[outcome], { exact: true })).toBeVisible();

      await clickWaveform(page, 0.5);
      await page.waitForFunction(() => !document.querySelector('audio[src]').seeking);
      expect(Math.abs((await audioState(page)).currentTime - seconds / 2)).toBeLessThan(0.1);
      await playPast(page, seconds / 2 + 0.05);
    });
});

test('guidance is Markdown without HTML or images, and Accept asks when a reason is selected', async ({
  page,
  server,
  open,
}) => {
  const guidance =
    '# Listen for\n- **One** bark\n- <b>Raw</b> ![A dog](https://example.com/dog.png)\n\n[Guide](https://example.com/guide) [Script](javascript:void(0))';
  const category = await server.addCategory({ guidance });
  const [id] = await server.clips(1, { category: category.id });
  await open(server.admin, `/review/${id}`);
  const note = page.getByRole('note');
  await expect(note.getByRole('listitem')).toHaveText(['One bark', '<b>Raw</b> A dog']);
  await expect(note.locator('img, b, h1')).toHaveCount(0);
  await expect(note.getByRole('link')).toHaveText(['Guide']);

  await choose(page, 'Rejection reason', 'Spam');
  await button(page, 'Accept').click();
  await expect(page.getByRole('dialog')).toContainText('You selected the rejection reason “Spam”.');
  expect((await server.admin.ok.get(`/submission/${id}`)).review).toBeNull();
  await button(page, 'Accept anyway').press('Enter');
  await expect(toast(page, 'Submission approved successfully!')).toBeVisible();
});
