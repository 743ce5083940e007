import { readFileSync } from 'node:fs';
import { audioState, playPast } from './support/audio.ts';
import { expectClip, sine } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible } from './support/screen.ts';

// Chromium stands in for Safari here: it is given the few properties by which the player tells them apart.

const ogg = readFileSync(new URL('../fixtures/audio/vorbis.ogg', import.meta.url));

/** Answers every request for an Ogg original with bytes that cannot be played, and lists those requests. */
async function spoilOriginals(page) {
  const asked = [];
  await page.route(
    (url) => url.pathname.endsWith('/recording.ogg') && !url.searchParams.has('format'),
    (route) => {
      asked.push(route.request().url());
      return route.fulfill({ contentType: 'audio/ogg', body: 'not for this browser' });
    },
  );
  return asked;
}

test('a browser without Ogg is given WAV, on the review page and in continuous review', async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const [id] = await server.clips(1, { audio: ogg, to: qa });
  const originals = await spoilOriginals(page);
  await page.addInitScript(() => {
    const { canPlayType } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.canPlayType = function (type) {
      return type.includes('ogg') ? '' : canPlayType.call(this, type);
    };
  });
  await open(qa, `/review/${id}`);
  await playPast(page);
  await open(qa, '/qa/review');
  await expectClip(page, id);
  expect(originals).toEqual([]);
});

test('a browser that claims a format and then fails on it is given WAV too', async ({
  page,
  server,
  open,
}) => {
  const [id] = await server.clips(1, { audio: ogg });
  const originals = await spoilOriginals(page);
  await open(server.admin, `/review/${id}`);
  await expect(button(page, 'Accept')).toBeEnabled();
  await playPast(page);
  expect(originals).not.toEqual([]);
});

test('in Safari, levelled sound ignores the silent switch, and other speeds bypass Web Audio', async ({
  page,
  server,
  open,
}) => {
  const [id] = await server.clips(1, { audio: sine(60, 0.01) });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.audioSession = { type: 'auto' };
    const { createMediaElementSource } = AudioContext.prototype;
    AudioContext.prototype.createMediaElementSource = function (media) {
      media.dataset.webAudio = navigator.audioSession.type;
      return createMediaElementSource.call(this, media);
    };
  });
  const audio = page.locator('audio[src]');
  const speed = page.getByLabel('Playback speed');
  const position = async () => Number(await page.getByRole('slider').getAttribute('aria-valuenow'));

  await open(server.admin, `/review/${id}`);
  await expect(audio).toHaveAttribute('data-web-audio', 'playback');
  await playPast(page, 1);

  await speed.selectOption('1.5');
  await expect(audio).not.toHaveAttribute('data-web-audio');
  const { currentTime, ...state } = await audioState(page);
  expect(state).toMatchObject({ paused: false, playbackRate: 1.5 });
  expect(currentTime).toBeGreaterThanOrEqual(1);
  await expect.poll(position).toBeGreaterThan(currentTime + 0.5);
  await expect(button(page, 'This browser can level the loudness only at normal speed')).toHaveText('Off');
  await button(page, 'Pause').click();
  await expectAccessible(page);

  await speed.selectOption('1');
  await expect(audio).toHaveAttribute('data-web-audio', 'playback');
  await expect(button(page, 'Level the loudness')).toHaveText('+18 dB');
});
