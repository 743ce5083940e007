import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import config from '../../playwright.config.ts';
import { createAudioPool, encodeWav } from '../../server/audio/index.ts';
import { synthesize } from '../../server/demo/sounds.ts';
import { invite, joinAndConsent, openToContributors } from '../support/contributing.ts';
import { hasShared, shared } from '../support/shared.ts';
import { droppingProxy } from './support/droppingProxy.ts';
import { expect, test } from './support/fixtures.ts';
import { atHumanPace, button, expectAccessible, failCall, heading, toast } from './support/screen.ts';

// Chromium plays this file as its microphone, and reads it again each time the microphone is opened.
const microphone = path.join(tmpdir(), `earshot-microphone-${process.pid}.wav`);
const { launchOptions } = config.use;
const fakeMicrophone = [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-audio-capture=${microphone}`,
];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, ...fakeMicrophone] } });
test.afterAll(() => rmSync(microphone, { force: true }));

const phone = { width: 390, height: 844 };
const tab = (page, name) =>
  atHumanPace(page.getByRole('navigation').getByRole('link', { name, exact: true }));
const wantedSound = (page, name) => atHumanPace(page.getByRole('link', { name }));
const figure = (page, name) => page.locator('.figures div').filter({ hasText: name }).locator('dd');
const chooseFile = (page, audio) =>
  page
    .getByLabel(/Choose a file|Elegir un archivo/)
    .setInputFiles({ name: 'a.wav', mimeType: 'audio/wav', buffer: Buffer.from(audio) });

test('an admin opens the page, and someone joins, records on a phone and sees the outcome', async ({
  page,
  server,
  open,
}) => {
  test.skip(!hasShared, 'There is no ../shared with real recordings.');
  const category = await server.addCategory({
    name: 'Rain',
    target: 5,
    rate: 0.4,
    guidance: 'Only **real** rain.',
  });
  expect((await page.goto(`${server.url}/contribute`)).status()).toBe(404);

  await open(server.admin, '/admin/contributor-page');
  await page.getByRole('link', { name: 'Write the terms' }).click();
  await page.getByRole('textbox', { name: 'Terms' }).fill('Record only <b>your own</b> sounds.');
  await page.getByRole('textbox', { name: 'Licence' }).fill('CC0-1.0');
  const asked = page.waitForEvent('dialog').then((asking) => asking.dismiss().then(() => asking.message()));
  await page.getByRole('tab', { name: 'Limits' }).click();
  expect(await asked).toContain("Some of your changes weren't saved.");
  await button(page, 'Publish').dblclick();
  await expect(toast(page, 'Version 1 of the terms is in force.')).toBeVisible();
  await page.getByLabel('Open to contributors').click();
  await page.getByRole('tab', { name: 'Invitations' }).click();
  await button(page, 'Create Invitation').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Poster');
  await button(page, 'Create').click();
  await expect(page.getByRole('img', { name: 'QR code' })).not.toHaveJSProperty('naturalWidth', 0);
  const link = await page.getByRole('dialog').getByRole('link', { name: '#invite=' }).getAttribute('href');
  await expectAccessible(page);

  const proxy = await droppingProxy(server.url);
  await page.setViewportSize(phone);
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => (window.stream = await open(wish));
  });
  await page.goto(link.replace(server.url, proxy.url));
  await page.getByLabel('Your name').fill('Invitee');
  await button(page, 'Join').dblclick();
  await expect(page.getByText('Record only <b>your own</b> sounds.')).toBeVisible();
  await expect(button(page, 'Accept and continue')).toBeDisabled();
  await page.getByRole('checkbox').check();
  await button(page, 'Accept and continue').click();
  await expect(page.getByRole('listitem')).toHaveText(['Rain$0.40Only real rain.']);
  await wantedSound(page, 'Rain').click();

  async function record(whileRecording) {
    await button(page, 'Start recording').click();
    await expect(page.getByRole('timer')).not.toHaveText('0:00');
    await whileRecording?.();
    await button(page, 'Stop recording').click();
  }
  async function hold(recording) {
    const pool = createAudioPool(1);
    await pool
      .toWav(shared('recordings', recording), microphone, { bits16: true })
      .finally(() => pool.close());
  }

  writeFileSync(microphone, encodeWav([new Float32Array(48_000)], 48_000));
  await record();
  await expect(page.getByRole('alert')).toContainText('It is silent.');
  await expect(page.getByRole('button', { name: /^Send/ })).toHaveCount(0);
  await button(page, 'Record again').click();

  await hold('rain/1-17367-A.ogg');
  await record(async () => {
    expect(Number(await page.getByRole('meter').getAttribute('aria-valuenow'))).toBeGreaterThan(-60);
    const settings = await page.evaluate(() => window.stream.getTracks()[0].getSettings());
    expect(settings).toMatchObject({
      noiseSuppression: false,
      echoCancellation: false,
      autoGainControl: false,
    });
  });
  expect(await page.evaluate(() => window.stream.active)).toBe(false);
  await page.goBack();
  await page.goForward();
  await page.locator('audio').evaluate((audio) => audio.play());
  await expect.poll(() => page.locator('audio').evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);
  await expectAccessible(page);

  // The upload is cut off, the page is reloaded, and then the recording arrives but the answer does not.
  proxy.drop = 'midway';
  await button(page, 'Send').dblclick();
  await expect(
    page.getByText('There is no connection. Your recording is saved on this device'),
  ).toBeVisible();
  await page.reload();
  await expect(page.getByText('Your recording is saved on this device')).toBeVisible();
  proxy.drop = 'answer';
  await expect(page.getByText('Rain: sent.')).toBeVisible();
  expect([...new Set(proxy.uploads)]).toEqual(['midway', 'answer']);
  proxy.drop = undefined;

  // The second is recorded with no network at all.
  await hold('rain/1-21189-A.ogg');
  await page.context().setOffline(true);
  await record();
  await button(page, 'Send').click();
  await expect(page.getByText('There is no connection.')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('Rain: sent.')).toBeVisible();

  const { data } = await server.admin.ok.get(`/submission/all?category_id=${category.id}`);
  expect(data).toMatchObject(Array(2).fill({ contributor: { name: 'Invitee' }, flags: [] }));
  const qa = await server.addUser('qa');
  await server.admin.ok.assign(
    data.map(({ id }) => id),
    qa,
  );
  await qa.ok.reject(data[0].id, { reason: 'Wrong category', notes: 'For staff only.' });
  await qa.ok.approve(data[1].id);

  await tab(page, 'My recordings').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /^RainRejectedReason: Wrong category/,
    /^Rain\+\$0.40Approved/,
  ]);
  await expect(figure(page, 'Approved')).toHaveText('1');
  await expect(page.getByText('For staff only.')).toHaveCount(0);
  await tab(page, 'Account').click();
  await expect(figure(page, 'Balance')).toHaveText('$0.40');
  await expectAccessible(page);
  expect((await server.admin.ok.get('/admin/invitations')).data).toMatchObject([
    { name: 'Poster', joined: 1 },
  ]);
  proxy.close();
});

test('nothing is lost to a lost answer, a category that fills up, a dead link or a shared phone', async ({
  page,
  server,
}) => {
  await openToContributors(server.admin);
  const category = await server.addCategory({ name: 'Kettle', target: 1 });
  await page.setViewportSize(phone);
  await page.goto((await invite(server.admin, { max_people: 1 })).url);
  await page.route('**/contributor/join', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  async function join() {
    await page.getByLabel('Your name').fill('First');
    await button(page, 'Join').click();
  }
  await join();
  await expect(page.getByRole('alert')).toHaveText('There is no connection.');
  await page.reload();
  await join();
  await page.getByRole('checkbox').check();
  await button(page, 'Accept and continue').click();
  await expect(page.getByText('Keep a copy of your personal link.')).toBeVisible();

  await wantedSound(page, 'Kettle').click();
  await chooseFile(page, synthesize('kettle-boiling', 1));
  await expect(button(page, 'Send')).toBeVisible();
  await server.admin.ok.approve((await server.clips(1, { category: category.id }))[0]);
  await tab(page, 'Account').click();
  await page.getByRole('link', { name: 'Kettle: you have a take that is not sent yet' }).click();
  await button(page, 'Send').click();
  await expect(page.getByRole('alert')).toContainText('Kettle: not sent. We have enough of this sound now.');

  // The page greets someone only while a sound is wanted.
  await server.addCategory({ target: 5 });
  const other = await joinAndConsent(server.url, await invite(server.admin), { name: 'Second' });
  await page.goto(`${server.url}/contribute#token=${other.token}`);
  await expect(button(page, 'Switch to Second')).toBeVisible();
  await button(page, 'Continue as First').click();
  await expect(page.getByText('Hello, First.')).toBeVisible();

  const [{ id }] = (await server.admin.ok.get('/admin/contributors?q=First')).data;
  await server.admin.ok.delete(`/admin/contributors/${id}/link`);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This link no longer works.');
  await expect(page.getByRole('link', { name: 'Save the file' })).toBeVisible();
  await page.goto(`${server.url}/contribute#token=${other.token}`);
  await tab(page, 'My recordings').click();
  await expect(page.getByText('You have not sent any yet.')).toBeVisible();
  await expect(page.getByText('Kettle')).toHaveCount(0);
});

test.describe('what is on the phone', () => {
  test.use({ viewport: phone });

  /** Opens the page as a new contributor. `send` sends a file, and leaves the list of recordings on screen. */
  async function contribute(page, server) {
    await openToContributors(server.admin);
    const { id } = await server.addCategory({ target: 5 });
    const person = await joinAndConsent(server.url, await invite(server.admin));
    await page.goto(`${server.url}/contribute#token=${person.token}`);
    await expect(heading(page, 'Sounds wanted')).toBeVisible();
    async function send(audio) {
      await page.goto(`${server.url}/contribute#/record/${id}`);
      await chooseFile(page, audio);
      await button(page, 'Send').click();
      await tab(page, 'My recordings').click();
    }
    const own = async () => (await person.ok.get('/contributor/recordings')).data;
    return { person, send, own };
  }
  const isUpload = (request) => request.method() === 'POST' && request.url().endsWith('/recordings');
  const unsent = (page) => page.locator('.unsent li');

  test('is not sent once it is discarded, neither in mid-upload nor by another tab', async ({
    page,
    context,
    server,
  }) => {
    const { send, own } = await contribute(page, server);
    // This tab's upload hangs, and the other tab's calls about recordings fail.
    await page.route('**/contributor/recordings', (route) => isUpload(route.request()) || route.continue());
    await send(synthesize('clap', 3));
    await expect(page.getByRole('progressbar')).toBeVisible();
    const other = await context.newPage();
    const reconnect = await failCall(other, /contributor\/recordings/, 'offline');
    await other.goto(page.url());
    await expect(unsent(other)).toHaveCount(1);

    const aborted = page.waitForEvent('requestfailed', isUpload);
    await button(page, 'Discard').click();
    await expect(page.getByRole('dialog')).toContainText('If it has reached us already');
    await button(page.getByRole('dialog'), 'Discard').click();
    await aborted;
    await expect(page.locator('.outbox')).toBeEmpty();
    await reconnect();
    await expect(unsent(other)).toHaveCount(0);
    expect(await own()).toEqual([]);
  });

  test('is sent again after a refusal only when they ask', async ({ page, server }) => {
    const { person, send, own } = await contribute(page, server);
    await send(synthesize('clap', 4));
    await expect(figure(page, 'Waiting')).toHaveText('1');
    await send(synthesize('clap', 4));
    await expect(button(page, 'Send it again')).toBeVisible();
    await person.ok.post(`/contributor/recordings/${(await own())[0].id}/withdraw`);

    await page.reload();
    await expect(unsent(page)).toContainText('You have sent this recording before.');
    await expectAccessible(page);
    expect(await own()).toMatchObject([{ status: 'withdrawn' }]);
    await button(page, 'Send it again').click();
    await expect(figure(page, 'Waiting')).toHaveText('1');
    await expect(unsent(page)).toHaveCount(0);
  });

  test("stays its owner's when someone else comes to the phone", async ({ page, server }) => {
    const { send } = await contribute(page, server);
    const reconnect = await failCall(page, /contributor\/recordings/, 'offline');
    await send(synthesize('clap', 5));
    await expect(unsent(page)).toHaveCount(1);
    await reconnect();

    // While the page is off, the server does not say whether the saved link works.
    const { url } = await invite(server.admin);
    const switchOn = await failCall(page, /contributor\//, { status: 403, json: { code: 'page_off' } });
    await page.goto('about:blank');
    await page.goto(url);
    await expect(page.getByRole('alert')).toBeVisible();
    await switchOn();
    await button(page, 'Try again').click();
    await button(page, 'Join as someone else').click();

    await failCall(page, /contributor\/me/, 'offline');
    await page.getByLabel('Your name').fill('Next');
    await button(page, 'Join').click();
    await expect(page.getByRole('alert')).toContainText('There is no connection.');
    await page.reload();
    await expectAccessible(page);
    await expect(unsent(page)).toHaveCount(0);
  });
});

test.describe('in Spanish', () => {
  test.use({ locale: 'es-ES', viewport: phone });

  test('a chosen file is judged, and a contributor withdraws, sets an address and gets a new link', async ({
    page,
    browser,
    server,
  }) => {
    await openToContributors(server.admin);
    const { id: category } = await server.addCategory({
      name: 'Aplauso',
      target: 5,
      rate: 1,
      requirements: { min_duration: 1.5 },
    });
    const person = await joinAndConsent(server.url, await invite(server.admin), { name: 'Invitada' });
    const sizes = [];
    const weigh = (response) =>
      response.url().includes('/api/') || sizes.push(response.body().then((body) => gzipSync(body).length));
    page.on('response', weigh);
    await page.goto(`${server.url}/contribute#token=${person.token}`);
    await wantedSound(page, 'Aplauso').click();
    page.off('response', weigh);
    const loaded = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    expect(loaded).toBeGreaterThan(20_000);
    expect(loaded).toBeLessThan(120_000);
    await expect(page).toHaveURL(`${server.url}/contribute#/record/${category}`);

    const brief = encodeWav([Float32Array.from({ length: 8000 }, (_, n) => 0.3 * Math.sin(n / 5))], 8000);
    for (const [audio, verdict, maySend] of [
      [synthesize('clap', 1, 'too_short'), 'Es demasiado corta.', 0],
      [synthesize('clap', 1, 'clipped'), 'Está saturada', 1],
      [brief, 'Es más corta de lo que pide este sonido. (Al menos 1,5 s)', 1],
    ]) {
      await chooseFile(page, audio);
      await expect(page.getByText(verdict)).toBeVisible();
      await expect(button(page, 'Enviar igualmente')).toHaveCount(maySend);
      await button(page, 'Grabar otra vez').click();
    }
    for (const outcome of ['Aplauso: enviada.', 'Aplauso: no se envió. Ya habías enviado esta grabación.']) {
      await chooseFile(page, synthesize('clap', 2));
      await button(page, 'Enviar').click();
      await expect(page.getByText(outcome)).toBeVisible();
    }
    await page.getByRole('link', { name: 'Guardarla o descartarla' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Guardar el archivo' }).click();
    expect(readFileSync(await (await download).path()).equals(synthesize('clap', 2))).toBe(true);
    await button(page, 'Descartar').click();
    await button(page.getByRole('dialog'), 'Descartar').click();
    await tab(page, 'Grabar').click();

    await server.admin.ok.approve((await person.ok.get('/contributor/recordings')).data[0].id);
    await tab(page, 'Mis grabaciones').click();
    await button(page, 'Retirar grabación').click();
    await expect(page.getByRole('dialog')).toContainText(/Lo que ganó \(1,00.US\$\) se descuenta/);
    await button(page.getByRole('dialog'), 'Retirar grabación').click();
    await expect(page.getByRole('listitem')).toHaveText(/^AplausoRetirada/);
    await tab(page, 'Cuenta').click();
    await button(page, 'Añadir una dirección').click();
    for (const [address, answer] of [
      ['nada', 'Escribe una dirección de correo'],
      ['yo@example.com', 'yo@example.com espera la confirmación'],
    ]) {
      await page.getByLabel('Correo o id de pagador').fill(address);
      await page.keyboard.press('Enter');
      await expect(page.getByText(answer)).toBeVisible();
    }

    const desk = await browser.newPage({ locale: 'en-US', viewport: { width: 1440, height: 900 } });
    await desk.addInitScript((token) => localStorage.setItem('earshot.session', token), server.admin.token);
    await desk.goto(`${server.url}/admin/dashboard`);
    await desk.getByRole('alert').filter({ hasText: '1 contributor is waiting' }).getByRole('link').click();
    await desk.getByRole('link', { name: 'Invitada' }).click();
    await button(desk, 'Confirm address').click();
    await expect(desk.getByLabel('Payout address')).toHaveValue('yo@example.com');
    await button(desk, 'Make a new link').click();
    await button(desk.getByRole('dialog'), 'Make a new link').click();
    const link = await desk.getByRole('textbox', { name: 'Personal link for Invitada' }).inputValue();
    await desk.close();

    await page.reload();
    await expect(page.getByRole('alert')).toContainText('Este enlace ya no funciona.');
    await page.goto(link);
    await expect(heading(page, 'Sonidos que buscamos')).toBeVisible();
    // A link that has been cut short must not cost them the one that works.
    await page.goto(link.slice(0, -1));
    await button(page, 'Continuar con el enlace guardado en este dispositivo').click();
    await button(page, 'English').click();
    await tab(page, 'Account').click();
    await expect(page.getByText('yo@example.com', { exact: true })).toBeVisible();
  });
});
