import { expect, test } from 'vitest';
import { tone } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();

test('a new collection has the twelve categories', async () => {
  expect((await app.admin.ok.get('/category/')).data.map(({ slug }) => slug).sort()).toEqual(
    'appliance-alarm appliance-sounds cat-sounds clap dog-sounds doorbell hairdryer kettle-boiling knock siren water-running yell'.split(
      ' ',
    ),
  );
});

test('categories nest without loops or twins, and a change touches only its fields', async () => {
  const { ok } = app.admin;
  const top = await ok.post('/category/', { name: 'Birds', target: 10, guidance: 'Outdoors only.' });
  const child = await ok.post('/category/', { name: 'Owls', parent_id: top.id });
  expect(
    (await ok.get('/category/nested/')).data.find(({ id }) => id === top.id).subcategories,
  ).toMatchObject([{ name: 'Owls' }]);
  expect((await app.admin.put(`/category/${top.id}`, { parent_id: child.id })).status).toBe(422);
  expect((await app.admin.put(`/category/${top.id}`, { parent_id: crypto.randomUUID() })).status).toBe(422);
  expect((await app.admin.post('/category/', { name: ' OWLS' })).status).toBe(409);
  expect(await ok.put(`/category/${top.id}`, { target: null })).toMatchObject({
    name: 'Birds',
    target: null,
    guidance: 'Outdoors only.',
  });
  expect((await ok.upload({ category: 'birds' })).guidance).toBe('Outdoors only.');
});

test.each([
  ['category', '/category'],
  ['company', '/admin/companies'],
])('a %s in use is archived, not deleted, and takes no more', async (field, path) => {
  const { ok } = app.admin;
  const [used, unused] = [await ok.post(path, { name: 'Used' }), await ok.post(path, { name: 'Unused' })];
  const { id } = await ok.upload({ [field]: 'used' });
  expect((await ok.delete(`${path}/${unused.id}`)).archived_at).toBeNull();
  expect((await app.admin.get(`${path}/${unused.id}`)).status).toBe(404);

  expect(await ok.delete(`${path}/${used.id}`)).toMatchObject({
    archived_at: expect.any(String),
    submission_count: 1,
  });
  expect((await ok.get(`/submission/${id}`))[field].name).toBe('Used');
  expect((await app.admin.upload({ [field]: 'used' })).body.detail[0].msg).toContain('archived');
  await ok.put(`${path}/${used.id}`, { archived: false });
  expect((await app.admin.upload({ [field]: 'used' })).status).toBe(201);
});

test("a category's requirements flag the recordings that miss them, on arrival, on a change and on a move", async () => {
  const strict = await app.admin.ok.post('/category', { name: 'Strict', requirements: { min_duration: 1 } });
  const flagsOf = async ({ id }) => (await app.admin.ok.get(`/submission/${id}`)).flags;
  const short = await app.admin.ok.upload({ category: 'Strict' });
  const long = await app.admin.ok.upload({ category: 'Strict', audio: tone(1.5) });
  const elsewhere = await app.admin.ok.upload();
  expect([short.flags, long.flags, elsewhere.flags]).toEqual([['requirement_missed'], [], []]);

  const require = (requirements) => app.admin.put(`/category/${strict.id}`, { requirements });
  for (const missed of [
    { max_duration: 1.2 },
    { min_sample_rate: 16_000 },
    { min_loudness: -5 },
    { max_loudness: -40 },
  ]) {
    await require(null);
    expect(await flagsOf(long)).toEqual([]);
    await require(missed);
    expect(await flagsOf(long)).toEqual(['requirement_missed']);
  }
  expect((await require({ min_loudness: -20 })).status).toBe(422);
  await app.admin.ok.approve(elsewhere.id, { category_id: strict.id });
  expect(await flagsOf(elsewhere)).toEqual(['requirement_missed']);
});
