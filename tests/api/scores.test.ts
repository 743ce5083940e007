import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { limits } from '#contract/constants';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const send = (rows, model = 'ours') => app.admin.post('/admin/scores', { model, rows });
const predictionsOf = async (id) => (await app.admin.ok.get(`/submission/${id}`)).predictions;

function upload(content, fields = { model: 'ours' }) {
  const form = new FormData();
  if (content !== undefined) form.set('file', new Blob([content]), 'scores.csv');
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return app.admin.post('/admin/scores/file', form);
}

test('scores are keyed on id or external id, replace earlier ones, and are logged', async () => {
  const [first] = await app.clips(1, { ai_confidence: 0.4 });
  const [second] = await app.clips(1, { external_id: 'b-1' });
  const rows = [
    { id: first.toUpperCase(), confidence: 0.9 },
    { external_id: 'b-1', confidence: '8%', category: 'dog-sounds' },
  ];
  expect((await send(rows)).body).toEqual({ model: 'ours', saved: 2, failed: 0, errors: [], notes: [] });
  expect(await predictionsOf(second)).toMatchObject([
    { model: 'ours', confidence: 0.08, category: { name: 'Dog Sounds' }, heard: [] },
  ]);
  expect((await app.admin.ok.get('/admin/events?type=scores_imported')).data).toMatchObject([
    { actor: { id: app.admin.id }, facts: { name: 'ours', count: 2 } },
  ]);

  await send([{ id: second, score: 0.7 }]);
  expect(await predictionsOf(second)).toMatchObject([{ confidence: 0.7, category: null }]);
  expect(await app.admin.ok.get(`/submission/${first}`)).toMatchObject({
    ai_confidence: 0.4,
    predictions: [{ confidence: 0.9 }],
  });
});

test('a file is read like a manifest, and each bad row is named by its line and cause', async () => {
  const [id, other, withdrawn] = await app.clips(3);
  await app.clips(1, { external_id: 'x' });
  await app.admin.ok.post(`/submission/${withdrawn}/withdraw`, {});
  const bad = [
    [`${id};;0,3;`, 'differs from line 4'],
    [`${other};;87;`, 'is above 1'],
    [`${other};;high;`, 'is not a number'],
    [`${other};;;Knock`, 'has no confidence'],
    [`${other};;0,1;Whale`, 'Unknown category "Whale"'],
    [`${other};x;0,1;`, 'name different recordings'],
    [`${withdrawn};;0,1;`, 'withdrawn'],
    [`${randomUUID()};;0,1;`, 'No recording has the id'],
    ['17;;0,1;', 'name the column external_id'],
    [';y;0,1;', 'No recording has the external_id "y"'],
    [';;0,1;', 'no id and no external_id'],
  ];
  const lines = ['\uFEFFRun of 3 May', '', 'ID;External Id;Score;Predicted label', `${id};;0,25;KNOCK`];
  const { body } = await upload([...lines, ...bad.map(([row]) => row), ';;;', ';x;1;'].join('\r\n'));
  expect(body).toMatchObject({ saved: 2, failed: bad.length });
  expect(body.errors).toEqual(
    bad.map(([, cause], at) => ({ line: at + 5, error: expect.stringContaining(cause) })),
  );
  expect(await predictionsOf(id)).toMatchObject([{ confidence: 0.25, category: { name: 'Knock' } }]);
  expect(await predictionsOf(other)).toEqual([]);
});

test("removing one model's scores leaves the others", async () => {
  const [id] = await app.clips(1);
  for (const model of ['ours', 'oops']) await send([{ id, confidence: 0.1 }], model);
  const remove = (model) => app.admin.delete(`/admin/scores?model=${model}`);
  expect((await remove('oops')).body).toEqual({ model: 'oops', removed: 1 });
  expect(await predictionsOf(id)).toMatchObject([{ model: 'ours', confidence: 0.1 }]);
  expect([(await remove('oops')).status, (await remove('earshot')).status]).toEqual([404, 422]);
});

test('a high confidence beside another category is stored, with a note on what a confidence means', async () => {
  const [id] = await app.clips(1);
  const { body } = await send([{ id, confidence: 0.95, category: 'Knock' }]);
  expect(body).toMatchObject({
    saved: 1,
    notes: [expect.stringContaining('probability of the filed category')],
  });
});

test('what cannot be read as a whole is refused, and stores nothing', async () => {
  const [id] = await app.clips(1);
  const refusals = [
    [send([{ id, confidence: 1 }], 'Earshot'), 422, 'built-in'],
    [upload(`id,score\n${id},1`, {}), 422, 'model'],
    [upload(undefined), 422, 'a file is required'],
    [upload(`id,score,confidence\n${id},1,0`), 422, 'could be the confidence'],
    [upload(`id,p\n${id},1`), 422, 'no column named confidence'],
    [upload('file,score\na.wav,1'), 422, 'no column named id'],
    [upload('id,score\n'), 422, 'no rows'],
    [upload(Buffer.alloc(limits.scoreBytes + 1, 'a')), 413, '16 MB'],
  ];
  for (const [answer, status, cause] of refusals) {
    const refused = await answer;
    expect([refused.status, String(refused.bytes)]).toEqual([status, expect.stringContaining(cause)]);
  }
  expect(await predictionsOf(id)).toEqual([]);
});

test('a move gives no check away, and scores that are sent again keep the record of it', async () => {
  const knock = (await app.admin.ok.get('/category')).data.find(({ slug }) => slug === 'knock');
  const [scoredBefore, scoredAfter, real] = await app.clips(3);
  const reviewer = await app.addUser('qa');
  await app.admin.ok.put('/admin/policy', { second_review_percent: 100 });
  await app.admin.ok.assign([real], reviewer);
  await send([scoredBefore, real].map((id) => ({ id, confidence: 0.2 })));
  for (const id of [scoredBefore, scoredAfter]) await app.admin.ok.approve(id, { category_id: knock.id });
  await send([scoredBefore, scoredAfter].map((id) => ({ id, confidence: 1.0000001 })));

  const { data: queue } = await reviewer.ok.post('/review/next', { limit: 20 });
  expect(queue.map(({ predictions }) => predictions[0].confidence).sort()).toEqual([0.2, 0.2, 1]);
  expect((await app.admin.ok.get('/analytics/admin/model_agreement')).data).toMatchObject([
    { category: { name: 'Doorbell' }, misfiled: 1, misfiled_agreed: 1 },
  ]);
});
