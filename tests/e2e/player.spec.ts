import { readFileSync } from 'node:fs';
import { tone } from '../support/client.ts';
import { hasShared, shared } from '../support/shared.ts';
import { audioState, clickWaveform, playPast } from './support/audio.ts';
import { sine, sounding } from './support/continuous.ts';
import { expect, test } from './support/fixtures.ts';
import { button, expectAccessible } from './support/screen.ts';

test.afterEach(({ server }) =>
  server.admin.ok.put('/admin/policy', { min_listen_seconds: 0, hide_ai_score: false }),
);

const brightest = (page) =>
  page.locator('[role=slider] > canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((most, value, n) => (n % 4 === 1 ? Math.max(most, value) : most), 0);
  });

test('a faint recording really comes out louder, its true level shows, and the off switch is remembered', async ({
  page,
  server,
  open,
}) => {
  const [id] = await server.clips(1, { audio: sine(60, 0.01) });
  // Listens in on whatever is sent to the loudspeaker.
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode)
        connect.call(this, (window.meter ??= this.context.createAnalyser()));
      return connect.call(this, to);
    };
  });
  const peakDb = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.meter.getFloatTimeDomainData(samples);
      return Math.round(20 * Math.log10(Math.max(...samples)));
    });
  const level = button(page, 'Level the loudness');

  await open(server.admin, `/review/${id}`);
  await expect(level).toHaveText('+18 dB');
  await expect(page.getByText('-40.0 dBFS')).toBeVisible();
  await playPast(page);
  await expect.poll(peakDb).toBe(-22);
  await level.click();
  await expect.poll(peakDb).toBe(-40);
  await page.reload();
  await expect(level).toHaveAttribute('aria-pressed', 'false');
});

test('it draws a spectrogram, zooms, and loops; a long recording is drawn on request', async ({
  page,
  server,
  open,
}) => {
  const [short] = await server.clips(1, { audio: tone(4) });
  await open(server.admin, `/review/${short}`);
  await expect.poll(() => brightest(page)).toBeGreaterThan(240);
  const { width } = await page.getByRole('slider').boundingBox();
  await button(page, 'Zoom in').click();
  expect((await page.getByRole('slider').boundingBox()).width).toBeCloseTo(2 * width, 0);
  await clickWaveform(page, 0.9);
  expect((await audioState(page)).currentTime).toBeCloseTo(3.6, 1);
  await expectAccessible(page);
  await button(page, 'Loop').click();
  await button(page, 'Play').click();
  await page.waitForFunction(() => document.querySelector('audio').currentTime < 3);
  expect((await audioState(page)).paused).toBe(false);

  const [long] = await server.clips(1, { audio: tone(130) });
  await open(server.admin, `/review/${long}`);
  await page.getByRole('button', { name: 'Draw the spectrogram' }).click();
  await expect.poll(() => brightest(page)).toBeGreaterThan(240);
});

test("a duplicate's match plays instead of the clip, and one key rejects it", async ({
  page,
  server,
  open,
}) => {
  const qa = await server.addUser('qa');
  const audio = tone(60);
  await server.clips(1, { audio, name: 'first.wav' });
  const [copy] = await server.clips(1, { audio, name: 'second.wav', to: qa });
  await open(qa, `/review/${copy}`);
  await expect(page.getByText('Identical file')).toBeVisible();
  await button(page, 'Play').click();
  await page.keyboard.press('d');
  await expect.poll(() => sounding(page)).toEqual([1]);
  await page.waitForFunction(() => document.querySelectorAll('audio')[1].currentTime > 0);
  await page.keyboard.press('Space');
  expect(await sounding(page)).toEqual([0]);
  await page.keyboard.press('Space');
  await expectAccessible(page);
  await page.keyboard.press('8');
  await expect.poll(async () => (await qa.ok.get(`/submission/${copy}`)).review?.reason).toBe('Duplicate');
});

test('seeking is not listening, the score is hidden from an admin too, and a clip can be moved', async ({
  page,
  server,
  open,
}) => {
  await server.admin.ok.put('/admin/policy', { min_listen_seconds: 1, hide_ai_score: true });
  const [id] = await server.clips(1, { audio: tone(30), ai_confidence: 0.9 });
  await open(server.admin, `/review/${id}`);
  await expect(page.getByText('Listen for 1 s more before approving.')).toBeVisible();
  await clickWaveform(page, 0.5);
  await expect(button(page, 'Accept')).toBeDisabled();
  await expect(page.getByText('AI Analysis')).toHaveCount(0);
  await button(page, 'Play').click();
  await button(page, 'Move and approve').click();
  await page.getByLabel('Move to').fill('knock');
  await page.getByRole('option', { name: 'Knock' }).click();
  await expect
    .poll(() => server.admin.ok.get(`/submission/${id}`))
    .toMatchObject({ status: 'approved', category: { name: 'Knock' } });
});

test('after a seek in a long MP3 with a variable bit rate, a sound comes at its true time', async ({
  page,
  server,
  open,
}) => {
  test.skip(!hasShared, 'The sample is in ../shared.');
  const audio = readFileSync(shared('faults', 'vbr-mp3-seek', 'beep-at-1m40.mp3'));
  const [id] = await server.clips(1, { audio });
  const [url] = Object.values(await server.admin.ok.get(`/submission/${id}/assets`));
  await open(server.admin, `/review/${id}`);
  await playPast(page);
  await button(page, 'Pause').click();

  const heardAt = await page.evaluate(async (url) => {
    const media = new Audio(url);
    const context = new AudioContext();
    // The analyser keeps the last 0.7 s, so the start of the beep is found even when a look at it comes late.
    const analyser = new AnalyserNode(context, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    context.createMediaElementSource(media).connect(analyser).connect(context.destination);
    media.currentTime = 99.5;
    await media.play();
    while (!media.ended) {
      analyser.getFloatTimeDomainData(samples);
      const onset = samples.findIndex((sample) => Math.abs(sample) > 0.1);
      if (onset >= 0) return media.currentTime - (samples.length - onset) / context.sampleRate;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }, url);
  expect(Math.abs(heardAt - 100)).toBeLessThan(0.3);

  const asWav = await fetch(`${url}&format=wav`);
  expect([url.includes('.m4a?'), asWav.headers.get('content-type')]).toEqual([true, 'audio/wav']);
});

test('a mark on the time axis is where its second plays, also under zoom', async ({ page, server, open }) => {
  const [id] = await server.clips(1, { audio: tone(20) });
  await open(server.admin, `/review/${id}`);
  await expect(button(page, 'Accept')).toBeEnabled();
  for (const label of ['10 s', '11 s']) {
    await page
      .getByRole('slider')
      .getByText(label, { exact: true })
      .click({ position: { x: 0, y: 4 }, force: true });
    expect((await audioState(page)).currentTime).toBeCloseTo(parseFloat(label), 1);
    await page.keyboard.press('+');
  }
});
