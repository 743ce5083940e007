import { encodeWav } from '../../server/audio/index.ts';
import { audioState } from './support/audio.ts';
import { decisions, expectAllSent, expectClip, unsent } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible, toast } from './support/screen.ts';

/** Five seconds that are silent, but for a tone from the second to the third. */
function bark() {
  const pitch = 0.3 + Math.random();
  const sample = (_, n) => (n >= 16_000 && n < 24_000 ? 0.4 * Math.sin(n * pitch) : 0);
  return encodeWav([Float32Array.from({ length: 40_000 }, sample)], 8000);
}

const listed = (page) => page.getByRole('list', { name: 'Regions' }).getByRole('listitem');
const expectListed = (page, names) => expect(listed(page).locator('b')).toHaveText(names);

/** Each stored region's kind or other category, with its times to a tenth of a second. */
async function stored(server, id) {
  const { regions } = await server.admin.ok.get(`/submission/${id}`);
  return regions.map(
    ({ kind, label, start_s, end_s }) => `${label ?? kind} ${start_s.toFixed(1)} ${end_s.toFixed(1)}`,
  );
}

/** The point of the waveform at a time, in a recording of five seconds. */
async function pointAt(page, seconds) {
  const waveform = page.locator('[data-editable=true]');
  await waveform.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await waveform.boundingBox();
  return { x: x + (width * seconds) / 5, y: y + height / 2 };
}

async function drag(page, from, to) {
  const [start, end] = [await pointAt(page, from), await pointAt(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function pause(page) {
  await page.locator('audio[src]').evaluate((audio) => audio.pause());
  await expect(button(page, 'Play')).toBeVisible();
}

const asksBeforeReload = (page) =>
  page.evaluate(() => !window.dispatchEvent(new Event('beforeunload', { cancelable: true })));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('marks made by keys survive a skip, a lost network, an undo and a reload, and a proposal is not sent', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const ids = [];
  while (ids.length < 2) ids.push(...(await server.clips(1, { to: qa, audio: bark() })));
  await open(qa, '/qa/review');
  await expectClip(page, ids[0]);
  await pause(page);
  await expect(page.getByLabel('Proposed: start')).toHaveValue('1.95');

  await page.getByRole('slider').press('Home');
  await press(page, 'i', 'ArrowRight', '.', '.', 'x', 'i', 'ArrowRight', 'c');
  await page.keyboard.type('siren');
  await expect(page.getByRole('option', { name: 'Siren' })).toBeVisible();
  await press(page, 'Enter');
  await expectListed(page, ['Proposed', 'Muted', 'Siren']);

  await press(page, 's');
  await expectClip(page, ids[1]);
  await expectListed(page, ['Proposed']);
  await press(page, 'k', 'a');
  expect(await asksBeforeReload(page)).toBe(true);
  await button(page, 'Review the skipped (1)').click();
  await expectClip(page, ids[0]);
  await expectListed(page, ['Proposed', 'Muted', 'Siren']);
  await expectAllSent(page);

  await page.route(decisions, (route) => route.abort());
  await press(page, 'a');
  await expect(unsent(page, 1)).toBeVisible();
  await press(page, 'u');
  await expectClip(page, ids[0]);
  await expectListed(page, ['Proposed', 'Muted', 'Siren']);
  expect(await asksBeforeReload(page)).toBe(false);
  await press(page, 'j', 'j', 'Delete');
  expect(await asksBeforeReload(page)).toBe(true);
  await press(page, 'a');
  await expect(unsent(page, 3)).toBeVisible();
  expect(await asksBeforeReload(page)).toBe(false);
  await page.unroute(decisions);
  await page.reload();
  await expect(page.getByRole('button', { name: /^Undo/ })).toHaveCount(2);
  await expectAllSent(page);
  expect(await stored(server, ids[0])).toEqual(['mute 0.0 0.6']);
  expect((await server.admin.ok.get(`/submission/${ids[1]}`)).regions).toMatchObject([
    { start_s: 1.95, end_s: 3.05 },
  ]);

  // After a reload the marks come from the server, and whoever sees a mute can remove it.
  await press(page, 'u');
  await expectClip(page, ids[0]);
  await expectListed(page, ['Proposed', 'Muted']);
  await press(page, 'j', 'Delete', 'a');
  await expect.poll(() => stored(server, ids[0])).toEqual([]);
});

test('a drag marks or moves an edge, a click seeks, and a mute plays as silence', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const [id] = await server.clips(1, { to: qa, audio: bark() });
  await open(qa, `/review/${id}`);
  await expect(button(page, 'Accept')).toBeEnabled();

  await drag(page, 3.05, 3.4);
  await drag(page, 4.6, 4.2);
  await button(page, 'Mute').click();
  await drag(page, 0.5, 1.5);
  await expectListed(page, ['Sound', 'Sound', 'Muted']);
  await page.getByLabel('Muted: end').fill('1.8');
  await expectAccessible(page);

  const { x, y } = await pointAt(page, 1);
  await page.mouse.click(x, y);
  expect((await audioState(page)).currentTime).toBeCloseTo(1, 1);
  // The element is watched from inside the page, so that a busy machine cannot make the test miss a change.
  await page.locator('audio[src]').evaluate((audio) => {
    window.muted = [];
    audio.addEventListener('volumechange', () => window.muted.push(audio.muted));
  });
  await press(page, 'Space');
  await expect.poll(() => page.evaluate(() => window.muted)).toEqual([true, false]);
  await page.getByRole('button', { name: /^Listen to Muted/ }).click();
  await expect(button(page, 'Play')).toBeVisible();
  expect((await audioState(page)).currentTime).toBeCloseTo(1.8, 0);
  expect(await page.evaluate(() => window.muted)).toEqual([true, false]);

  await page.getByRole('link', { name: 'Reviewed Items' }).click();
  await button(page, 'Stay').click();
  await page.getByLabel('Muted: start').fill('0,3');
  await button(page, 'Accept').click();
  await expect.poll(() => stored(server, id)).toEqual(['mute 0.3 1.8', 'sound 1.9 3.4', 'sound 4.2 4.6']);
  await expect(page).not.toHaveURL(/\/review\//);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("an admin's edit by touch asks before it is lost, and keeps another admin's", async ({
    page,
    server,
    open,
  }) => {
    const [id] = await server.clips(1, { audio: bark() });
    await server.admin.ok.approve(id);
    await open(server.admin, `/content/${id}`);
    await button(page, 'Edit regions').tap();
    await button(page, 'Mute').tap();
    const touch = await page.context().newCDPSession(page);
    for (const [type, seconds] of [['touchStart', 3.5], ['touchMove', 4], ['touchMove', 4.5], ['touchEnd']])
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: seconds ? [await pointAt(page, seconds)] : [],
      });
    await expectListed(page, ['Proposed', 'Muted']);

    await page.getByRole('link', { name: 'Show in the Audit Log' }).click();
    await button(page, 'Stay').click();

    const regions = [{ kind: 'mute', start_s: 0, end_s: 1 }];
    await server.admin.ok.put(`/submission/${id}/regions`, { regions, shown_regions: [] });
    await button(page, 'Save regions').click();
    await expect(toast(page, /Someone else has changed/)).toBeVisible();
    await expectListed(page, ['Proposed', 'Muted', 'Muted']);
    await button(page, 'Save regions').dblclick();
    await expect(page.getByText('The regions were edited. Mutes added or lengthened: 1.')).toHaveCount(2);
    expect(await stored(server, id)).toEqual(['mute 0.0 1.0', 'mute 3.5 4.5']);
    await expect(button(page, 'Edit regions')).toBeVisible();
  });
});
