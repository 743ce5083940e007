import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { MIN_EXAMPLES } from '#contract/predictions';
import { encodeWav } from '../../server/audio/index.ts';
import { catchUp } from '../../server/modules/predictions/index.ts';
import { startApp, tone } from '../support/app.ts';
import { modelPath, realAudio } from '../support/model.ts';
import { hasShared, shared } from '../support/shared.ts';

describe.skipIf(!hasShared)('the sound model', () => {
  let app, source, answer, requests;
  beforeAll(async () => {
    source = createServer((request, response) => answer(response, ++requests)).listen(0, '127.0.0.1');
    await once(source, 'listening');
    app = await startApp({ env: { EARSHOT_MODEL_URL: `http://127.0.0.1:${source.address().port}/model` } });
    requests = 0;
  });
  afterEach(async () => {
    await app.empty();
    requests = 0;
  });
  afterAll(async () => {
    await app.close();
    source.close();
  });

  const status = () => app.admin.ok.get('/admin/model');
  const install = () => app.run('installModel', { path: modelPath });
  const runModel = () => app.run('runModel', {});
  const read = (id, viewer = app.admin) => viewer.ok.get(`/submission/${id}`);
  const predictionOf = async (id) => (await read(id)).predictions[0];
  const file = async (audio, category, fields) =>
    (await app.admin.ok.upload({ audio, category, create_category: 'true', ...fields })).id;
  const fileAll = async (clips, category) => {
    const ids = [];
    for (const audio of clips) ids.push(await file(audio, category));
    return ids;
  };
  const knowledgeOf = async (name) => (await status()).categories.find((category) => category.name === name);
  function upload(content) {
    const form = new FormData();
    form.set('file', new Blob([content]), 'model.tflite');
    return app.admin.post('/admin/model/file', form);
  }

  test('nothing is fetched or scored until an admin asks, and a failed download says why', async () => {
    const id = await file(tone(), 'Doorbell');
    await catchUp(app.ctx, new AbortController().signal);
    expect(await read(id)).toMatchObject({ predictions: [], ai_confidence: null });
    expect(await status()).toMatchObject({ installed_at: null, download: null });
    await expect(runModel()).rejects.toThrow('earshot model install');
    expect(requests).toBe(0);

    const content = readFileSync(modelPath);
    for (const [respond, cause] of [
      [(response) => response.writeHead(404).end(), 'status 404'],
      [(response) => response.end('<html>Sign in to the network</html>'), 'SHA-256'],
      [
        (response) => response.write(content.subarray(0, 500_000), () => response.destroy()),
        'could not be fetched',
      ],
    ]) {
      answer = respond;
      await app.admin.ok.post('/admin/model/install');
      await expect.poll(async () => (await status()).download.error, { timeout: 20_000 }).toContain(cause);
    }

    let finish;
    answer = (response) => {
      response.write(content.subarray(0, 2_000_000));
      finish = () => response.end(content.subarray(2_000_000));
    };
    await Promise.all(app.urls.map((url) => app.admin.at(url).ok.post('/admin/model/install')));
    const elsewhere = () => app.admin.at(app.urls[1]).ok.get('/admin/model');
    await expect
      .poll(async () => (await elsewhere()).download.done, { timeout: 20_000 })
      .toBeGreaterThan(1_500_000);
    finish();
    await expect.poll(async () => (await elsewhere()).installed_at, { timeout: 20_000 }).not.toBeNull();
    expect(await app.run('installModel', {})).toEqual({ wasInstalled: true });
    expect(requests).toBe(4);
    expect(await status()).toMatchObject({ download: null, waiting: 1 });
  });

  test('only the right file is installed, and only once', async () => {
    const content = readFileSync(modelPath);
    for (const [wrong, cause] of [
      [content.subarray(1), 'SHA-256'],
      [Buffer.concat([content, content]), 'more than'],
    ]) {
      const { status: code, body } = await upload(wrong);
      expect([code, JSON.stringify(body)]).toEqual([422, expect.stringContaining(cause)]);
    }
    await expect(app.run('installModel', { path: shared('nothing') })).rejects.toThrow('cannot be read');
    expect((await status()).installed_at).toBeNull();
    for (const { status: code } of [await upload(content), await upload(content)]) expect(code).toBe(200);
    expect((await app.admin.ok.get('/admin/events?type=model_installed')).data).toHaveLength(1);
    expect((await status()).categories.filter(({ known }) => known)).toHaveLength(12);
  });

  test('it catches up on older recordings, flags a misfiled one and a voice, and follows a move', async () => {
    const [[dog, otherDog], [rooster]] = [realAudio('dog-sounds', 2), realAudio('rooster', 1)];
    const { id: roosters } = await app.admin.ok.post('/category', { name: 'Rooster' });
    const [right, misfiled, voice] = await fileAll(
      [dog, rooster, readFileSync(shared('voices/jackson.wav'))],
      'Dog Sounds',
    );
    const withOwnScore = await file(otherDog, 'Dog Sounds', { ai_confidence: 0.25 });
    await install();
    await catchUp(app.ctx, new AbortController().signal);

    const { predictions, ai_confidence, flags } = await read(right);
    expect(predictions).toMatchObject([
      { model: 'earshot', confidence: ai_confidence, category: { name: 'Dog Sounds' } },
    ]);
    expect([ai_confidence > 0.9, flags]).toEqual([true, []]);
    // This clip is one bark, a little after two seconds in, with silence around it.
    const bark = predictions[0].heard.find(({ label }) => label === 'Dog');
    expect([bark.start_s > 1, bark.start_s < 2.3, bark.end_s > 2.4, bark.end_s < 4]).not.toContain(false);
    expect((await read(withOwnScore)).ai_confidence).toBe(0.25);
    expect(await read(voice)).toMatchObject({
      flags: ['speech', 'sounds_different'],
      predictions: [{ category: null }],
    });
    expect(await read(misfiled)).toMatchObject({
      status: 'pending',
      flags: ['sounds_different'],
      predictions: [{ category: { id: roosters } }],
    });
    const listed = async (query) =>
      (await app.admin.ok.get(`/submission/all?${query}`)).data.map(({ id }) => id);
    expect(await listed('flag=speech')).toEqual([voice]);
    expect(await listed('flag=none&min_confidence=0.9')).toEqual([right]);

    await app.admin.ok.approve(misfiled, { category_id: roosters });
    expect(await read(misfiled)).toMatchObject({ flags: [], ai_confidence: expect.closeTo(1, 1) });
    await app.admin.ok.approve(right);
    await app.admin.ok.approve(voice);
    await runModel();
    expect((await app.admin.ok.get('/analytics/admin/model_agreement')).data).toMatchObject([
      { category: { name: 'Dog Sounds' }, approved: 2, approved_agreed: 1, misfiled: 1, misfiled_agreed: 1 },
    ]);
    const secondLook = async () => (await app.admin.ok.get('/admin/second_look')).data.map(({ id }) => id);
    expect(await secondLook()).toEqual([voice]);
    await app.admin.ok.put(`/admin/second_look/${voice}`, { confirmed: true });
    expect(await secondLook()).toEqual([]);
  });

  test("a category's sounds come from its name or from an admin, and a change scores it again", async () => {
    await install();
    const id = await file(realAudio('sea-waves', 1)[0], 'Sea Waves');
    const { category_id } = await read(id);
    await runModel();
    expect(await predictionOf(id)).toMatchObject({
      confidence: null,
      note: expect.stringContaining('too little'),
    });
    expect((await app.admin.ok.get('/admin/model/classes?name=Sea Waves')).suggested).toContain(
      'Waves, surf',
    );

    const change = (sounds) => app.admin.put(`/category/${category_id}`, { sounds });
    expect(JSON.stringify((await change(['Ocean waves'])).body)).toContain('Did you mean');
    expect((await change(['ocean', 'surf'])).body.sounds).toEqual(['Ocean', 'Waves, surf']);
    await runModel();
    expect((await read(id)).ai_confidence).toBeGreaterThan(0.9);
    await change(null);
    await runModel();
    expect(await read(id)).toMatchObject({ ai_confidence: null, flags: [] });

    const chainsaw = await app.admin.ok.post('/category', { name: 'Chainsaw' });
    expect((await app.admin.ok.put(`/category/${chainsaw.id}`, { name: 'Saws' })).sounds).toEqual([
      'Chainsaw',
    ]);
  });

  test('it learns a category with no class, only by listening, and never from the clip or its copy', async () => {
    await install();
    const clips = realAudio('rooster', MIN_EXAMPLES + 3);
    const ids = await fileAll(clips, 'Morning Call');
    const [examples, [inBulk, unheard, fresh]] = [ids.slice(0, MIN_EXAMPLES), ids.slice(MIN_EXAMPLES)];
    const copy = await file(clips[0], 'Morning Call');
    const stranger = await file(realAudio('rain', 1)[0], 'Morning Call');
    await app.admin.ok.post('/submission/bulk', { submission_ids: [inBulk], action: 'approve' });
    await app.admin.ok.approve(unheard, { listened_ms: 0 });
    for (const id of [...examples.slice(0, -1), copy]) await app.admin.ok.approve(id, { listened_ms: 4000 });
    await runModel();
    expect(await knowledgeOf('Morning Call')).toMatchObject({ examples: MIN_EXAMPLES - 1, known: false });
    expect((await predictionOf(fresh)).confidence).toBeNull();

    await app.admin.ok.approve(examples.at(-1));
    await runModel();
    expect((await predictionOf(fresh)).confidence).toBeGreaterThan(0.9);
    expect((await predictionOf(stranger)).confidence).toBeLessThan(0.3);
    // Without itself, each example has one example too few.
    for (const id of [...examples, copy]) expect((await predictionOf(id)).confidence).toBeNull();

    await app.admin.ok.post(`/submission/${examples[1]}/withdraw`, {});
    for (const table of ['class_scores', 'training_examples', 'predictions', 'confidences']) {
      const left = sql`select from ${sql.identifier(table)} where submission_id = ${examples[1]}`;
      expect((await app.ctx.db.execute(left)).rows, table).toEqual([]);
    }
    await runModel();
    expect(await read(fresh)).toMatchObject({ ai_confidence: null });
    expect((await read(examples[1])).predictions).toEqual([]);
  });

  test('a check shows predictions only when the real work does, and hiding the score hides them all', async () => {
    await install();
    const [gold] = await app.clips(1);
    await app.admin.ok.approve(gold);
    await app.admin.ok.post('/admin/gold', { submission_ids: [gold], gold: true });
    await runModel();
    await app.admin.ok.put('/admin/policy', { gold_percent: 50 });
    const reviewer = await app.addUser('qa');
    const queue = async () => (await reviewer.ok.post('/review/next', { limit: 20 })).data;
    let real = 0;
    while ((await queue()).length === real) {
      await app.admin.ok.assign(await app.clips(1), reviewer);
      real++;
    }
    const looks = async () =>
      new Set(
        (await queue()).map(({ predictions, ai_confidence, flags }) =>
          [predictions.length, ai_confidence !== null, flags.includes('sounds_different')].join(),
        ),
      );
    expect(await looks()).toEqual(new Set(['0,false,false']));
    await runModel();
    expect(await looks()).toEqual(new Set(['1,true,true']));
    await app.admin.ok.put('/admin/policy', { hide_ai_score: true });
    expect(await looks()).toEqual(new Set(['0,false,false']));
  });

  test('a long recording is sampled to its end, and a lost file holds nothing up', async () => {
    await install();
    const rate = 8000;
    const beepAtEnd = Float32Array.from({ length: 600 * rate }, (_, n) =>
      n > 597 * rate ? 0.3 * Math.sin(n / 2) : 0,
    );
    const long = await file(encodeWav([beepAtEnd, beepAtEnd.map((value) => -value)], rate), 'Doorbell');
    const audio = tone(0.3);
    const lost = await file(audio, 'Doorbell');
    const [{ sha256 }] = (
      await app.ctx.db.execute(sql`select sha256 from files where submission_id = ${lost}`)
    ).rows;
    await app.ctx.storage.remove(sha256);
    expect(await runModel()).toMatchObject({ scored: 1, waiting: 0, unreadable: 1 });
    const { heard } = await predictionOf(long);
    expect(Math.min(...heard.map(({ start_s }) => start_s))).toBeGreaterThan(595);
    expect(Math.max(...heard.map(({ end_s }) => end_s))).toBe(600);

    await file(audio, 'Knock');
    expect(await runModel()).toMatchObject({ scored: 3, unreadable: 0 });
  });
});
