import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { tone } from '../support/app.ts';
import { largeWav } from '../support/largeAudio.ts';
import { mute } from '../support/mute.ts';
import { useApp } from '../support/useApp.ts';
import { unzip } from '../support/zip.ts';

const STALL_SECONDS = 3;
const app = useApp({ env: { EARSHOT_STALL_SECONDS: String(STALL_SECONDS) } });
afterEach(() => vi.restoreAllMocks());

const flac = readFileSync(new URL('../fixtures/audio/tone.flac', import.meta.url));
const patiently = (check) => vi.waitFor(check, { timeout: 20_000 });
const expectNoTemporaryFiles = () => patiently(() => expect(readdirSync(app.ctx.tempRoot)).toEqual([]));

/** Approved recordings in a category of their own, oldest first. */
async function recordings(...files) {
  const { name: category } = await app.admin.ok.post('/category', { name: `Set ${crypto.randomUUID()}` });
  const ids = [];
  for (const audio of files) {
    ids.push((await app.admin.ok.upload({ audio, category })).id);
    await app.admin.ok.approve(ids.at(-1));
  }
  return { category, ids };
}

// Each request gets a new connection. The buffers of a reused one can have grown to hold a whole export.
const newConnection = { agent: false };

const post = (path, type) =>
  request(`${app.url}/api/v1${path}`, {
    ...newConnection,
    method: 'POST',
    headers: { authorization: `Bearer ${app.admin.token}`, 'content-type': type },
  }).on('error', () => undefined);

/** Each starts an export, and gives its HTTP request. */
const exports = {
  async 'a data set'({ category }, wav = false) {
    const { url } = await app.admin.ok.post('/admin/dataset_exports', { category, wav });
    return request(url, newConnection)
      .on('error', () => undefined)
      .end();
  },
  'selected recordings': ({ ids }) =>
    post('/submission/export', 'application/json').end(JSON.stringify({ submission_ids: ids })),
};

/** Holds every call of the audio pool's `method` until `release`, and then lets it run as usual. */
function hold(method) {
  const real = app.ctx.audio[method];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const spy = vi
    .spyOn(app.ctx.audio, method)
    .mockImplementation((...args) => released.then(() => real(...args)));
  return { spy, release };
}

async function leaveUnread(download) {
  const [response] = await once(await download, 'response');
  await sleep(300);
  return response.on('error', () => undefined);
}

describe.each(Object.entries(exports))('an export of %s', (_kind, start) => {
  const unread = (selection) => leaveUnread(start(selection));

  test('decodes no more once it is cancelled', async () => {
    const selection = await recordings(flac, flac, flac);
    const { spy, release } = hold('toWav');
    const arrivals = [];
    const note = (_request, response) => arrivals.push(response);
    app.app.server.on('request', note);
    const download = await start(selection, true);
    await patiently(() => expect(spy).toHaveBeenCalled());
    app.app.server.off('request', note);
    download.destroy();
    await once(arrivals.at(-1), 'close');
    release();
    await expectNoTemporaryFiles();
    expect(new Set(spy.mock.settledResults.map(({ type }) => type))).toEqual(new Set(['rejected']));
    expect(app.logs.join()).not.toContain('request failed');
  });

  test('leaves out a recording that is withdrawn while it waits to be read', async () => {
    // Its twin keeps the same bytes in the storage.
    const audio = tone();
    const selection = await recordings(largeWav(), audio, audio);
    const [first, withdrawn, twin] = selection.ids;
    const response = await unread(selection);
    await app.admin.ok.post(`/submission/${withdrawn}/withdraw`);
    const files = await unzip(await buffer(response));
    const listed = [...Object.keys(files), files['train/metadata.jsonl']].join();
    expect([first, withdrawn, twin].map((id) => listed.includes(id))).toEqual([true, false, true]);
  });

  test('fails when a recording is withdrawn that is already on its way', async () => {
    const selection = await recordings(tone(), largeWav());
    const response = await unread(selection);
    await app.admin.ok.post(`/submission/${selection.ids[0]}/withdraw`);
    await expect(buffer(response).then(() => 'whole')).rejects.toThrow();
    await expectNoTemporaryFiles();
  });

  test('is closed when nobody reads it', async () => {
    const response = await unread(await recordings(largeWav()));
    await expectNoTemporaryFiles();
    await expect(buffer(response).then(() => 'whole')).rejects.toThrow();
  });
});

describe('a data set', () => {
  test('silences a recording that is muted while it waits to be read', async () => {
    const selection = await recordings(largeWav(), flac);
    const muted = selection.ids[1];
    const response = await leaveUnread(exports['a data set'](selection));
    await mute(app, muted, 0, 1);
    const files = await unzip(await buffer(response));
    expect(files).not.toHaveProperty([`train/${muted}.flac`]);
    expect(new Set(files[`train/${muted}.wav`].subarray(44))).toEqual(new Set([0]));
  });

  test('fails when a recording is muted that is already on its way', async () => {
    const selection = await recordings(tone(), largeWav());
    const response = await leaveUnread(exports['a data set'](selection));
    await mute(app, selection.ids[0], 0, 0.1);
    await expect(buffer(response).then(() => 'whole')).rejects.toThrow();
    await expectNoTemporaryFiles();
  });
});

describe('a request', () => {
  const form = 'multipart/form-data; boundary=x';
  const opening =
    '--x\r\ncontent-disposition: form-data; name="category"\r\n\r\nDoorbell\r\n' +
    '--x\r\ncontent-disposition: form-data; name="audio"; filename="a.wav"\r\n\r\n';

  test.concurrent.each([
    ['an upload', '/submission', form, `${opening}RIFF`],
    ['JSON', '/category', 'application/json', '{"name":'],
  ])('that stalls in the middle of %s is closed', async (_what, path, type, part) => {
    const stalled = post(path, type);
    stalled.write(part);
    await patiently(() => expect(stalled.destroyed).toBe(true));
    await expectNoTemporaryFiles();
  });

  test('that is slow to send, and then slow to be served, is not', async () => {
    const { release } = hold('inspect');
    const upload = post('/submission', form);
    for (const piece of [opening, tone(), '\r\n--x--\r\n']) {
      upload.write(piece);
      await sleep(STALL_SECONDS * 400);
    }
    const answered = once(upload.end(), 'response');
    await sleep(STALL_SECONDS * 1200);
    release();
    expect((await answered)[0].resume().statusCode).toBe(201);
  });
});
