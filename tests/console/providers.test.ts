// @vitest-environment node
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { createProviders } from '../../src/providers.ts';
import { startApp, tone } from '../support/app.ts';

let app;
beforeAll(async () => void (app = await startApp()));
afterAll(() => app.close());

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

beforeEach(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('localStorage', storage());
  vi.stubGlobal('sessionStorage', storage());
  return () => vi.unstubAllGlobals();
});

async function signIn(user) {
  const { url } = await app.admin.ok.post(`/admin/users/${user.id}/sign-in-link`);
  const providers = await createProviders(`${app.url}/api/v1`);
  await providers.authProvider.login({ method: 'link', secret: url.split('#link=')[1] });
  return providers;
}

test('a reviewer has their role, may read but not manage, and stays signed in after a 403', async () => {
  const qa = await app.addUser('qa');
  const { authProvider, dataProvider } = await signIn(qa);
  expect(await authProvider.getIdentity()).toMatchObject({ id: qa.id, email: qa.email });
  expect(await authProvider.getPermissions()).toBe('qa');
  const may = (resource, action) => authProvider.canAccess({ resource, action });
  expect(
    await Promise.all([may('reviews', 'list'), may('categories', 'edit'), may('users', 'list')]),
  ).toEqual([true, false, false]);

  const refusal = await dataProvider.getList('users', {}).catch((error) => error);
  expect(refusal.status).toBe(403);
  await authProvider.checkError(refusal);
  await authProvider.checkAuth();
});

test('a 401 ends the session and drops what was loaded', async () => {
  const qa = await app.addUser('qa');
  const { authProvider, dataProvider, queryClient } = await signIn(qa);
  queryClient.setQueryData(['reviews'], 'private');
  await app.admin.ok.delete(`/admin/users/${qa.id}`);

  await authProvider.checkError(await dataProvider.getList('reviews', {}).catch((error) => error));
  await expect(authProvider.checkAuth()).rejects.toBeDefined();
  expect(queryClient.getQueryData(['reviews'])).toBeUndefined();
});

test('lists are paged, sorted and filtered by the server', async () => {
  const { dataProvider } = await signIn(app.admin);
  const ids = [];
  for (const day of [1, 2, 3])
    ids.push(...(await app.clips(1, { submitted_at: `2025-01-0${day}T12:00:00Z` })));
  const page = (number, order) =>
    dataProvider.getList('submissions', {
      pagination: { page: number, perPage: 2 },
      sort: { field: 'submitted_at', order },
      filter: { end_date: '2025-02-01', category_id: '' },
    });
  expect(await page(1, 'ASC')).toMatchObject({ total: 3, data: [{ id: ids[0] }, { id: ids[1] }] });
  expect(await page(2, 'DESC')).toMatchObject({ total: 3, data: [{ id: ids[0] }] });
});

test('a record is created, read, changed in the edited fields only, and deleted', async () => {
  const { dataProvider } = await signIn(app.admin);
  const { data: created } = await dataProvider.create('categories', { data: { name: 'Thunder' } });
  await app.admin.ok.put(`/category/${created.id}`, { guidance: 'Set by someone else' });
  await dataProvider.update('categories', {
    id: created.id,
    previousData: created,
    data: { ...created, target: 5 },
  });
  expect((await dataProvider.getMany('categories', { ids: [created.id] })).data).toMatchObject([
    { target: 5, guidance: 'Set by someone else' },
  ]);

  await dataProvider.delete('categories', { id: created.id });
  await expect(dataProvider.getOne('categories', { id: created.id })).rejects.toMatchObject({ status: 404 });
  await expect(dataProvider.delete('reviews', { id: created.id })).rejects.toThrow('no delete for reviews');
});

test('an upload tells new from known, and a second decision is an error', async () => {
  const { dataProvider } = await signIn(app.admin);
  const file = new File([tone()], 'café.wav');
  const upload = () => dataProvider.upload(file, { category: 'Clap', source_path: 'clap/café.wav' });
  expect([await upload(), await upload()]).toEqual([{ added: true }, { added: false }]);

  const [id] = await app.clips(1);
  await dataProvider.review(id, { decision: 'approve' });
  await expect(dataProvider.review(id, { decision: 'reject', reason: 'Spam' })).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining(app.admin.email),
  });
});
