import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { tone } from '../support/app.ts';
import { changeFile, loseFile } from '../support/files.ts';
import { hasShared, shared } from '../support/shared.ts';
import { useApp } from '../support/useApp.ts';
import { unzip } from '../support/zip.ts';

const app = useApp();
afterEach(() => app.setTime(undefined));

const mediaUrl = async (id) => Object.values(await app.admin.ok.get(`/submission/${id}/assets/`))[0];
const exported = (submission_ids, options) =>
  app.admin.post('/submission/export', { submission_ids, ...options });

describe('signed URLs', () => {
  test('serve ranges, under a type that the content decides', async () => {
    const audio = Buffer.from(tone());
    const size = audio.length;
    const url = await mediaUrl((await app.admin.ok.upload({ audio, name: 'page.html' })).id);
    for (const [range, status, contentRange, bytes] of [
      [undefined, 200, null, audio],
      ['bytes=0-', 206, `bytes 0-${size - 1}/${size}`, audio],
      ['bytes=10-19', 206, `bytes 10-19/${size}`, audio.subarray(10, 20)],
      ['bytes=-5', 206, `bytes ${size - 5}-${size - 1}/${size}`, audio.subarray(-5)],
      ['bytes=9000-99999999', 206, `bytes 9000-${size - 1}/${size}`, audio.subarray(9000)],
      ['pages=1', 200, null, audio],
      [`bytes=${size}-`, 416, `bytes */${size}`],
    ]) {
      const response = await fetch(url, { headers: range && { range } });
      expect([response.status, response.headers.get('content-range')]).toEqual([status, contentRange]);
      if (!bytes) continue;
      expect(response.headers.get('content-type')).toBe('audio/wav');
      expect(response.headers.get('x-content-type-options')).toBe('nosniff');
      expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true);
    }
  });

  test('expire, and open nothing else', async () => {
    const [id, other] = await app.clips(2);
    const url = await mediaUrl(id);
    for (const changed of [url.replace(id, other), url.replace('expires=', 'expires=1'), url.split('?')[0]])
      expect((await fetch(changed)).status).toBe(403);
    app.setTime(Date.now() + 902_000);
    expect(await (await fetch(url)).json()).toEqual({ detail: 'This link has expired.' });
    expect((await fetch(await mediaUrl(id))).status).toBe(200);
  });
});

describe('a rendition on demand', () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/audio/${name}`, import.meta.url));
  const flac = fixture('tone.flac');
  const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

  test('is the same sound as WAV, decoded once for all its ranges, and ends with a withdrawal', async () => {
    const decode = vi.spyOn(app.ctx.audio, 'toRendition');
    onTestFinished(() => decode.mockRestore());
    const { id, analysis } = await app.admin.ok.upload({ audio: flac });
    const original = await mediaUrl(id);
    const url = `${original}&format=wav`;
    const [whole, part, elsewhere] = await Promise.all([
      fetch(url),
      fetch(url, { headers: { range: 'bytes=100-199' } }),
      fetch(url.replace(...app.urls)),
    ]);
    const wav = await bytesOf(whole);
    expect([whole.headers.get('content-type'), part.status]).toEqual(['audio/wav', 206]);
    expect((await bytesOf(part)).equals(wav.subarray(100, 200))).toBe(true);
    expect((await bytesOf(elsewhere)).equals(wav)).toBe(true);
    expect((await bytesOf(await fetch(url))).equals(wav)).toBe(true);
    expect(decode).toHaveBeenCalledOnce();
    expect((await app.admin.ok.upload({ audio: wav })).analysis).toMatchObject({
      duration_s: analysis.duration_s,
      rms_dbfs: analysis.rms_dbfs,
    });
    expect((await bytesOf(await fetch(original))).equals(flac)).toBe(true);

    expect((await fetch(url.replace('expires=', 'expires=1'))).status).toBe(403);
    await app.admin.ok.post(`/submission/${id}/withdraw`);
    expect((await fetch(url)).status).toBe(404);
  });

  test('of a lost file is refused, and works once the file is back', async () => {
    const sent = { audio: fixture('vorbis.ogg'), external_id: 'lost rendition' };
    const url = `${await mediaUrl((await app.admin.ok.upload(sent)).id)}&format=wav`;
    await loseFile(app, sent.audio);
    expect(await (await fetch(url)).json()).toEqual({ detail: 'The stored file is missing.' });
    await app.admin.ok.upload(sent);
    expect((await fetch(url)).headers.get('content-type')).toBe('audio/wav');
  });
});

describe('export', () => {
  test('holds a WAV byte for byte, its decision, and no email', async () => {
    const audio = Buffer.from(tone());
    const { id } = await app.admin.ok.upload({
      audio,
      name: '50% + rain.wav',
      contributor: 'private@example.com',
    });
    await app.admin.ok.reject(id, { notes: 'Hum' });
    const answer = await exported([id, id]);
    expect(answer.headers.get('content-disposition')).toBe('attachment; filename="submissions_export.zip"');
    const files = await unzip(answer.bytes);
    expect(Object.keys(files)).toEqual([`${id}/recording.wav`, `${id}/metadata.json`]);
    expect(files[`${id}/recording.wav`].equals(audio)).toBe(true);
    expect(JSON.parse(files[`${id}/metadata.json`])).toMatchObject({
      original_name: '50% + rain.wav',
      review: { decision: 'reject', reason: 'Spam', notes: 'Hum' },
    });
    expect(String(files[`${id}/metadata.json`])).not.toContain('@');
    expect(Object.keys(await unzip((await exported([id], { include_audio: false })).bytes))).toEqual([
      `${id}/metadata.json`,
    ]);
    expect(Object.keys(await unzip((await exported([id], { include_metadata: false })).bytes))).toEqual([
      `${id}/recording.wav`,
    ]);
  });

  test('names every missing or changed file, and sending a lost one again mends it', async () => {
    const [lost, changed] = [tone(), tone()];
    const first = await app.admin.ok.upload({ audio: lost, name: 'lost.wav', external_id: 'lost' });
    const second = await app.admin.ok.upload({ audio: changed, name: 'changed.wav' });
    await loseFile(app, lost);
    await changeFile(app, changed);
    const { status, body } = await exported([first.id, second.id]);
    expect(status).toBe(409);
    expect(body.detail).toContain(`${first.id} (lost.wav) is missing; ${second.id} (changed.wav) is changed`);
    expect((await fetch(await mediaUrl(first.id))).status).toBe(404);
    await app.admin.ok.upload({ audio: lost, external_id: 'lost' });
    expect((await exported([first.id])).status).toBe(200);
  });

  test('refuses nothing, too much and the unknown', async () => {
    const ids = Array.from({ length: 101 }, () => crypto.randomUUID());
    expect((await exported([])).body.detail[0].msg).toBe('Please select items to export.');
    expect((await exported(ids)).body.detail[0].msg).toMatch(
      /^Cannot export more than 100 submissions at a time\./,
    );
    expect((await exported([ids[0]], { include_audio: false, include_metadata: false })).status).toBe(422);
    expect((await exported([ids[0]])).body.detail).toBe(`Submission not found: ${ids[0]}.`);
  });
});

describe.skipIf(!hasShared)('every format, from upload to export', () => {
  const lines = hasShared
    ? readFileSync(shared('formats/expected.csv'), 'utf8').trim().split(/\r?\n/).slice(1)
    : [];

  test.each(lines.map((line) => line.split(',')))(
    '%s is %s',
    async (name, outcome, seconds, rate, channels) => {
      const audio = readFileSync(shared('formats', name));
      const { status, body } = await app.admin.upload({ audio, name });
      if (outcome === 'refused')
        return expect([status, body.detail[0].msg.split(':')[0]]).toEqual([422, name]);

      expect(body.analysis).toMatchObject({ sample_rate: Number(rate), channels: Number(channels) });
      expect(Math.abs(body.analysis.duration_s - seconds)).toBeLessThan(0.1);
      expect(body.analysis.flags.filter((flag) => flag !== 'duplicate')).toEqual(
        outcome === 'ok' ? [] : [outcome],
      );
      expect((await fetch(await mediaUrl(body.id))).headers.get('content-type')).toMatch(/^audio\//);

      const files = await unzip((await exported([body.id], { include_metadata: false })).bytes);
      const wav = files[`${body.id}/recording.wav`];
      const original = Object.entries(files).find(([entry]) => entry.includes('/original.'))?.[1];
      expect((original ?? wav).equals(audio)).toBe(true);
      expect(original === undefined).toBe(audio.toString('latin1', 8, 12) === 'WAVE');
      const again = (await app.admin.ok.upload({ audio: wav })).analysis;
      expect(again.duration_s).toBe(body.analysis.duration_s);
      expect(again.peak_dbfs ?? 0).toBeCloseTo(body.analysis.peak_dbfs ?? 0, 1);
    },
  );
});
