import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { limits } from '#contract/constants';
import { tone } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
let first, second, knock, clap;
const addCategory = async (name) => (await app.admin.ok.post('/category', { name })).id;
beforeAll(async () => {
  [first, second] = [await app.addUser('qa'), await app.addUser('qa')];
  [knock, clap] = await Promise.all(
    ['knock', 'clap'].map(async (category) => (await app.admin.ok.upload({ category })).category_id),
  );
});
afterAll(async () => expect(await app.run('verify', {})).toMatchObject({ problems: [] }));

const sound = (start_s, end_s, category_id = null) => ({ kind: 'sound', category_id, start_s, end_s });
const mute = (start_s, end_s) => ({ kind: 'mute', category_id: null, start_s, end_s });

const read = (id, viewer = app.admin) => viewer.ok.get(`/submission/${id}`);
const regionsOf = async (id, viewer = app.admin) =>
  (await read(id, viewer)).regions.map(({ label, ...region }) => region);
const edit = (id, regions, shown_regions = [], who = app.admin) =>
  who.put(`/submission/${id}/regions`, { regions, shown_regions });
const edits = async (id) =>
  (await read(id)).history
    .filter(({ type }) => type === 'regions_edited')
    .map(({ facts }) => [facts.mutes_added, facts.mutes_removed]);

/** A Knock of five seconds, which the first reviewer holds. */
async function held(fields = {}) {
  const { id } = await app.admin.ok.upload({ category: 'knock', audio: tone(5), ...fields });
  await app.admin.ok.assign([id], first);
  return id;
}

test('a decision stores its regions in order, with overlaps joined, and a resend changes nothing', async () => {
  const id = await held();
  const decision = {
    id: crypto.randomUUID(),
    regions: [mute(4, 4.9996), sound(1.00004, 2), sound(0.5, 3, clap), mute(3.5, 4.2), sound(2.5, 3)],
  };
  await first.ok.approve(id, decision);
  const stored = [sound(0.5, 3, clap), sound(1, 2), sound(2.5, 3), mute(3.5, 5)];
  expect(await regionsOf(id, first)).toEqual(stored);
  expect((await read(id)).regions.map(({ label }) => label)).toEqual(['Clap', null, null, null]);

  expect((await edit(id, [], stored)).status).toBe(200);
  await first.ok.approve(id, decision);
  expect(await regionsOf(id)).toEqual([]);
});

test.each([
  [[sound(4, 5.2)], 'A region ends at 5.2 s, but the recording is only 5 s long.'],
  [[sound(2, 1)], 'A region must end after it starts.'],
  [[sound(-1, 1)], 'A region cannot start or end before the recording does.'],
  [[sound(1, 1.0001)], 'A region must be at least a millisecond long.'],
  [[{ ...mute(1, 2), category_id: crypto.randomUUID() }], 'A mute has no category.'],
  [[sound(1, 2, crypto.randomUUID())], 'A region names a category that does not exist.'],
  [Array(limits.regions + 1).fill(sound(1, 2)), 'A recording can have at most 50 regions.'],
])('bad regions are refused, and nothing is decided (%#)', async (regions, message) => {
  const id = await held();
  for (const answer of [await first.approve(id, { regions }), await edit(id, regions)]) {
    expect(answer.status).toBe(422);
    expect(JSON.stringify(answer.body)).toContain(message);
  }
  expect(await read(id)).toMatchObject({ status: 'under_review', regions: [] });
});

test('regions outlast an undo, a reopening, bulk actions and a decision that sends none', async () => {
  const id = await held();
  const regions = [sound(1, 2), mute(3, 4)];
  const bulk = (request) => app.admin.ok.post('/submission/bulk', { submission_ids: [id], ...request });
  const review = await first.ok.reject(id, { regions });
  for (const step of [
    () => first.ok.post(`/review/${review.id}/undo`),
    () => first.ok.approve(id),
    () => app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Listen again' }),
    () => bulk({ action: 'approve' }),
    () => bulk({ action: 'move', category_id: clap }),
    () => app.admin.ok.patch(`/submission/${id}`, { contributor: 'someone@example.com' }),
    () => bulk({ action: 'reopen', reason: 'Listen again' }),
  ]) {
    await step();
    expect(await regionsOf(id)).toEqual(regions);
  }
});

test('a decision removes only the mutes that its reviewer saw, and the log says so', async () => {
  const id = await held();
  const shown_regions = [sound(0, 1), mute(1, 2)];
  await edit(id, shown_regions);
  await edit(id, [...shown_regions, mute(3, 4)], shown_regions);
  await first.ok.approve(id, { regions: [sound(2, 3)], shown_regions });
  expect(await regionsOf(id)).toEqual([sound(2, 3), mute(3, 4)]);
  expect(await edits(id)).toEqual([
    [1, 0],
    [1, 0],
    [0, 1],
  ]);
});

test('a repeated decision adds its mutes and nothing else, but not once the recording is withdrawn', async () => {
  const id = await held();
  await first.ok.approve(id, { regions: [sound(0, 1)] });
  await first.ok.approve(id, { id: crypto.randomUUID(), regions: [sound(1, 2), mute(3, 4)] });
  expect(await regionsOf(id)).toEqual([sound(0, 1), mute(3, 4)]);

  await app.admin.ok.post(`/submission/${id}/withdraw`);
  await first.ok.approve(id, { regions: [mute(3, 4)] });
  expect(await regionsOf(id)).toEqual([]);
  expect((await edit(id, [mute(3, 4)])).status).toBe(409);
});

test('of two admins who edit at once, one is refused, and saving twice is one edit', async () => {
  const [id, other] = [await held(), await app.addUser('admin')];
  const answers = await Promise.all([
    edit(id, [mute(1, 2)]),
    edit(id, [mute(3, 4)], [], other.at(app.urls[1])),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await edit(id, await regionsOf(id))).status).toBe(200);
  expect(await edits(id)).toEqual([[1, 0]]);
});

test('another category follows a merge, keeps its category from being deleted, and can become the own sound', async () => {
  const [id, late] = [await held(), await held()];
  const [tap, rap] = [await addCategory('Tap'), await addCategory('Rap')];
  await first.ok.approve(id, { regions: [sound(1, 2, tap)] });
  await app.admin.ok.post(`/category/${tap}/merge`, { into: rap });
  await first.ok.approve(late, { regions: [sound(1, 2, tap)] });
  for (const each of [id, late]) expect(await regionsOf(each)).toEqual([sound(1, 2, rap)]);

  await app.admin.ok.delete(`/category/${rap}`);
  expect((await edit(id, [sound(1, 3, rap)], [sound(1, 2, rap)])).status).toBe(200);
  const refused = await edit(await held(), [sound(1, 2, rap)]);
  expect(JSON.stringify(refused.body)).toContain('which is archived');

  await edit(late, [sound(1, 2, clap)], [sound(1, 2, rap)]);
  await app.admin.ok.patch(`/submission/${late}`, { category_id: clap });
  expect(await regionsOf(late)).toEqual([sound(1, 2)]);
  await app.admin.ok.patch(`/submission/${late}`, { category_id: knock });
  expect(await regionsOf(late)).toEqual([sound(1, 2, clap)]);
});

describe('on a second review', () => {
  beforeAll(() => app.admin.ok.put('/admin/policy', { second_review_percent: 100 }));

  const firstMarks = () => [sound(0, 1), sound(1, 2, clap), mute(2, 2.5)];
  const secondMarks = [sound(3, 4), mute(4, 4.5)];
  const bothMutes = [mute(2, 2.5), mute(4, 4.5)];

  /** The first reviewer approves it as a Knock, and the second as a Clap unless told otherwise. */
  async function reviewedTwice(category_id = clap) {
    const contributor = crypto.randomUUID();
    const id = await held({ contributor });
    await first.ok.approve(id, { regions: firstMarks() });
    const [check] = (await second.ok.post('/review/next')).data;
    const answer = await second.ok.approve(check.id, { category_id, regions: secondMarks });
    const path = `/admin/disagreements/${check.id}`;
    const settle = (as) => app.admin.ok.post(`${path}/settle`, { decision: 'approve', category_id: as });
    return { id, check, answer, path, settle };
  }

  test('a check shows no earlier marks, keeps its own through an undo, and changes no recording', async () => {
    const { id, check, answer } = await reviewedTwice(knock);
    expect(check.regions).toEqual([]);
    await second.ok.post(`/review/${answer.id}/undo`);
    expect(await regionsOf(check.id, second)).toEqual(secondMarks);
    await second.ok.approve(check.id);
    expect(await read(check.id, second)).not.toHaveProperty('suggested_mutes');
    expect(await regionsOf(id)).toEqual(firstMarks());

    // The two agree, so nothing will be settled. An admin is told of the mute that the first one missed.
    const { suggested_mutes, history } = await read(id);
    expect(suggested_mutes).toEqual([{ start_s: 4, end_s: 4.5 }]);
    expect(history.filter(({ type }) => type === 'mute_suggested')).toHaveLength(1);
  });

  test('the side that wins brings its sounds, and every mute stays, also when the settlement is undone', async () => {
    const { id, path, settle } = await reviewedTwice();
    expect((await app.admin.ok.get(path)).second_regions).toMatchObject(secondMarks);
    await settle(clap);
    expect(await regionsOf(id)).toEqual([bothMutes[0], ...secondMarks]);
    await app.admin.ok.post(`${path}/undo`);
    expect(await regionsOf(id)).toEqual([...firstMarks(), bothMutes[1]]);
  });

  test("upholding the first decision keeps its sounds, and adds the second reviewer's mutes", async () => {
    const { id, settle } = await reviewedTwice();
    await settle(knock);
    expect(await regionsOf(id)).toEqual([...firstMarks(), bothMutes[1]]);
    expect(await edits(id)).toEqual([[1, 0]]);
  });

  test("undoing a settlement keeps an admin's later edit, and an erasure removes every region", async () => {
    const { id, check, path, settle } = await reviewedTwice();
    await settle(clap);
    const edited = [sound(0.2, 0.4), ...bothMutes];
    await edit(id, edited, await regionsOf(id));
    await app.admin.ok.post(`${path}/undo`);
    expect(await regionsOf(id)).toEqual(edited);

    await app.admin.ok.post(`/admin/contributors/${(await read(id)).contributor.id}/erase`);
    expect(await read(id)).toMatchObject({ regions: [], suggested_mutes: [] });
    expect(await regionsOf(check.id, second)).toEqual([]);
  });
});
