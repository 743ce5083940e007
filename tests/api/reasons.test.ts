import { expect, test } from 'vitest';
import { rejectionReasons } from '#contract/constants';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const path = '/rejection_reasons';
const add = (name) => app.admin.ok.post(path, { name });

test('added reasons follow the nine, which cannot be changed, and names are unique in any case', async () => {
  await add('Wind');
  await add('Contains speech');
  const { data } = await app.admin.ok.get(path);
  expect(data.map(({ name }) => name)).toEqual([...rejectionReasons, 'Wind', 'Contains speech']);
  for (const name of ['WIND', 'spam']) expect((await app.admin.post(path, { name })).status).toBe(409);
  expect((await app.admin.put(`${path}/${data[9].id}`, { name: 'contains Speech' })).status).toBe(409);
  expect(await app.admin.ok.get(`${path}/${data[6].id}`)).toMatchObject({ name: 'Spam', built_in: true });
  expect((await app.admin.put(`${path}/${data[6].id}`, { archived: true })).status).toBe(409);
  expect((await app.admin.delete(`${path}/${data[6].id}`)).status).toBe(409);
});

test('a reason can be renamed or deleted only until it is used, even by a decision that was undone', async () => {
  const [unused, used] = [await add('Wnid'), await add('Rain')];
  expect((await app.admin.ok.put(`${path}/${unused.id}`, { name: 'Wind' })).name).toBe('Wind');
  await app.admin.ok.delete(`${path}/${unused.id}`);
  const [id] = await app.clips(1);
  expect((await app.admin.reject(id, { reason: 'Wind' })).status).toBe(422);
  await app.admin.ok.post(`/review/${(await app.admin.ok.reject(id, { reason: 'Rain' })).id}/undo`);
  expect((await app.admin.put(`${path}/${used.id}`, { name: 'Snow' })).status).toBe(409);
  expect((await app.admin.delete(`${path}/${used.id}`)).status).toBe(409);
});

test('an archived reason still filters and shows in reports, and is taken only from an outbox', async () => {
  const reason = 'Contains speech';
  const { id } = await add(reason);
  const [first, second, waited, late] = await app.clips(4, { contributor: 'ana' });
  await app.admin.ok.reject(first, { reason });
  await app.admin.ok.post('/submission/batch_reject', { submission_ids: [second], reason });
  await app.admin.ok.put(`${path}/${id}`, { name: reason, archived: true });

  expect((await app.admin.reject(first, { reason })).status).toBe(200);
  expect((await app.admin.reject(waited, { reason, id: crypto.randomUUID() })).status).toBe(200);
  expect((await app.admin.reject(late, { reason })).body.detail[0].loc).toEqual(['body', 'reason']);
  expect((await app.admin.post('/submission/batch_reject', { submission_ids: [late], reason })).status).toBe(
    422,
  );
  for (const list of ['all', 'reviews'])
    expect((await app.admin.ok.get(`/submission/${list}?reason=${reason}`)).total_count).toBe(3);
  expect((await app.admin.ok.get('/analytics/admin/rejection_reasons')).data).toMatchObject([
    { reason, count: 3 },
  ]);

  app.setTime(Date.now() + 8 * 86_400_000);
  expect((await app.admin.reject(late, { reason, id: crypto.randomUUID() })).status).toBe(422);
  await app.admin.ok.put(`${path}/${id}`, { archived: false });
  expect((await app.admin.reject(late, { reason })).status).toBe(200);
});
