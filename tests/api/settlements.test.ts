import { afterAll, beforeAll, expect, test } from 'vitest';
import { setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
let first, second, knock, clap, siren;
beforeAll(async () => {
  [first, second] = [await app.addUser('qa'), await app.addUser('qa')];
  knock = (await setRate(app.admin, 1, 'knock')).body.id;
  clap = (await setRate(app.admin, 0.25, 'clap')).body.id;
  siren = (await setRate(app.admin, 3, 'siren')).body.id;
  await app.admin.ok.put('/admin/policy', { second_review_percent: 100 });
});
afterAll(async () => expect(await app.run('verify', {})).toMatchObject({ problems: [] }));

const wrongCategory = { decision: 'reject', reason: 'Wrong category' };
const approveAs = (category_id) => ({ decision: 'approve', category_id });
const open = async () => (await app.admin.ok.get('/admin/disagreements?limit=100')).data;

/** A new Knock that two reviewers decide. */
async function reviewedTwice(one, other) {
  const { id, contributor } = await app.admin.ok.upload({
    category: 'knock',
    contributor: crypto.randomUUID(),
  });
  await app.admin.ok.assign([id], first);
  await first.ok.post(`/submission/${id}/review`, one);
  const [check] = (await second.ok.post('/review/next')).data;
  const answer = await second.ok.post(`/submission/${check.id}/review`, other);
  const path = `/admin/disagreements/${check.id}`;
  return {
    id,
    check,
    answer,
    settle: (verdict) => app.admin.post(`${path}/settle`, verdict),
    unsettle: () => app.admin.post(`${path}/undo`),
    disagreement: async () => (await open()).find(({ submission_id }) => submission_id === id),
    async outcome() {
      const { status, category, review } = await app.admin.ok.get(`/submission/${id}`);
      const { balance } = await app.admin.ok.get(`/admin/contributors/${contributor.id}`);
      return [status, category.name, balance, review?.reviewer_id];
    },
  };
}

test.each([
  ['names its category', () => approveAs(clap)],
  ['names no category', () => ({ decision: 'approve' })],
])('siding with a move, in a call that %s, approves and pays the clip there', async (_name, verdict) => {
  const clip = await reviewedTwice(wrongCategory, approveAs(clap));
  expect(await clip.disagreement()).toMatchObject({
    filed_category: { name: 'Knock' },
    second: { category: { name: 'Clap' } },
  });
  expect((await clip.settle(verdict())).body.settlement).toMatchObject({
    decision: 'approve',
    category: { id: clap },
  });
  expect(await clip.outcome()).toEqual(['approved', 'Clap', 0.25, app.admin.id]);

  await app.admin.ok.post(`/submission/${clip.id}/reopen`, { reason: 'Once more' });
  expect(await clip.outcome()).toEqual(['pending', 'Knock', 0, undefined]);
  expect((await clip.unsettle()).status).toBe(409);
});

test('two approvals in different categories disagree, and can be settled in either or in a third', async () => {
  const agreed = async () =>
    (await app.admin.ok.get('/analytics/admin/decision_consistency')).data.find(({ id }) => id === second.id)
      ?.agreement?.count ?? 0;
  const before = await agreed();
  const clip = await reviewedTwice(approveAs(clap), { decision: 'approve' });
  expect([clip.check.category.name, await agreed()]).toEqual(['Knock', before]);

  for (const [category, outcome] of [
    [knock, ['approved', 'Knock', 1, app.admin.id]],
    [siren, ['approved', 'Siren', 3, app.admin.id]],
    [clap, ['approved', 'Clap', 0.25, first.id]],
  ]) {
    expect((await clip.settle(approveAs(category))).status).toBe(200);
    expect([await clip.outcome(), await clip.disagreement()]).toEqual([outcome, undefined]);
    expect((await clip.unsettle()).body.settlement).toBeNull();
    expect(await clip.outcome()).toEqual(['approved', 'Clap', 0.25, first.id]);
  }
  expect((await clip.unsettle()).status).toBe(409);

  const same = await reviewedTwice(approveAs(clap), approveAs(clap));
  expect([await same.disagreement(), await agreed()]).toEqual([undefined, before + 1]);
});

test("undoing the settlement's decision reopens it, with the first decision and what that had earned", async () => {
  const clip = await reviewedTwice({ decision: 'approve' }, wrongCategory);
  await clip.settle(wrongCategory);
  await setRate(app.admin, 2, 'knock');
  const { review } = await app.admin.ok.get(`/submission/${clip.id}`);
  const undone = await Promise.all(
    app.urls.map((url) => app.admin.at(url).post(`/review/${review.id}/undo`)),
  );
  await setRate(app.admin, 1, 'knock');

  expect(undone.map(({ status }) => status)).toEqual([200, 200]);
  expect(await clip.outcome()).toEqual(['approved', 'Knock', 1, first.id]);
  expect(await clip.disagreement()).toMatchObject({ settlement: null, first: { revoked_at: null } });
  expect((await clip.settle(wrongCategory)).status).toBe(200);
  expect(await clip.outcome()).toEqual(['rejected', 'Knock', 0, app.admin.id]);
});

test('a settlement with a category that cannot be used changes nothing', async () => {
  const clip = await reviewedTwice(wrongCategory, approveAs(clap));
  for (const verdict of [approveAs(crypto.randomUUID()), { ...wrongCategory, category_id: clap }])
    expect((await clip.settle(verdict)).body.detail[0].loc).toContain('category_id');
  expect(await clip.outcome()).toEqual(['rejected', 'Knock', 0, first.id]);
});

test('a second reviewer who undoes their answer meets the clip as it was filed', async () => {
  const { answer, check } = await reviewedTwice(approveAs(clap), approveAs(siren));
  await second.ok.post(`/review/${answer.id}/undo`);
  expect((await second.ok.get(`/submission/${check.id}`)).category.name).toBe('Knock');
  await second.ok.approve(check.id);
});

test('a recording that was given to a company that is paid by invoice earns nothing by a settlement or its undo', async () => {
  await app.admin.ok.post('/admin/companies', { name: 'Vendor', paid_by_invoice: true });
  const clip = await reviewedTwice({ decision: 'approve' }, wrongCategory);
  await clip.settle(wrongCategory);
  await app.admin.ok.patch(`/submission/${clip.id}`, { company: 'Vendor' });
  await clip.unsettle();
  expect(await clip.outcome()).toEqual(['approved', 'Knock', 0, first.id]);
  await clip.settle(approveAs(siren));
  expect(await clip.outcome()).toEqual(['approved', 'Siren', 0, app.admin.id]);
});
