import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { useApp } from '../support/useApp.ts';

const app = useApp();
let qa, other;
beforeAll(async () => ([qa, other] = [await app.addUser('qa'), await app.addUser('qa')]));

async function assigned(fields) {
  const [id] = await app.clips(1, fields);
  await app.admin.ok.assign([id], qa);
  return id;
}

test('a decision is stored with its reviewer, and the assignee stays', async () => {
  const id = await assigned();
  const review = await qa.ok.reject(id, { reason: 'Wrong category', notes: ' A cat. ', review_ms: 4200.4 });
  expect(review).toMatchObject({
    submission_id: id,
    reason: 'Wrong category',
    notes: 'A cat.',
    review_ms: 4200,
  });
  const seen = await app.admin.ok.get(`/submission/${id}`);
  expect(seen).toMatchObject({
    status: 'rejected',
    review,
    assigned_reviewer: { email: qa.email },
    decided_at: review.reviewed_at,
  });
  expect(seen.history.map(({ type, actor }) => [type, actor.id])).toEqual([
    ['submitted', app.admin.id],
    ['assigned', app.admin.id],
    ['rejected', qa.id],
  ]);
});

test('a rejection needs one of the nine reasons, an approval keeps none, and the time is capped', async () => {
  const id = await assigned();
  expect((await qa.reject(id, { reason: null })).body.detail).toEqual([
    { loc: ['body', 'reason'], msg: 'Please select a rejection reason.' },
  ]);
  expect((await qa.reject(id, { reason: 'Boring' })).status).toBe(422);
  expect(await qa.ok.approve(id, { reason: 'Spam', review_ms: 1e12 })).toMatchObject({
    reason: null,
    review_ms: 600_000,
  });
});

test('the same decision again is counted once; any other is 409 and names who decided', async () => {
  const id = await assigned();
  const review = await qa.ok.approve(id);
  expect(await qa.approve(id, { notes: 'later' })).toMatchObject({ status: 200, body: review });
  for (const answer of [await qa.reject(id), await app.admin.approve(id)])
    expect([answer.status, answer.body.detail]).toEqual([
      409,
      `This submission was already approved by ${qa.email}.`,
    ]);
});

test('twenty opposite decisions sent at once leave one review', async () => {
  const id = await assigned();
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, n) =>
      (n % 4 < 2 ? qa : app.admin).at(app.urls[n % 3 ? 0 : 1])[n % 2 ? 'approve' : 'reject'](id),
    ),
  );
  const { review, status } = await app.admin.ok.get(`/submission/${id}`);
  expect(status).toBe(review.decision === 'approve' ? 'approved' : 'rejected');
  expect(answers.filter((answer) => answer.status === 200).map(({ body }) => body.id)).toEqual(
    Array(5).fill(review.id),
  );
  expect(answers.filter((answer) => answer.status === 409)).toHaveLength(15);
  expect(
    (await app.ctx.db.execute(sql`select id from reviews where submission_id = ${id}`)).rows,
  ).toHaveLength(1);
});

test("a reviewer cannot open, hear, list or decide another's work", async () => {
  const id = await assigned({ contributor: 'private@example.com' });
  await qa.ok.approve(await assigned());
  for (const answer of [
    await other.get(`/submission/${id}`),
    await other.get(`/submission/${id}/assets/`),
    await other.approve(id),
  ])
    expect(answer.status).toBe(403);
  for (const path of [
    `/submission/all?assigned_to_me=false&reviewer_id=${qa.id}`,
    `/submission/all?q=${id}`,
    `/submission/reviews/?reviewer_id=${qa.id}`,
  ])
    expect(await other.ok.get(path)).toEqual({ data: [], total_count: 0 });
  expect(JSON.stringify(await qa.ok.get(`/submission/${id}`))).not.toContain('private@');
  expect((await qa.ok.get('/submission/all?q=private')).total_count).toBe(0);
});

test('an admin decides any undecided recording but their own', async () => {
  const [[pending], [own]] = [await app.clips(1), await app.clips(1, { contributor: 'ADMIN@example.com' })];
  expect((await app.admin.approve(pending)).status).toBe(200);
  expect((await app.admin.approve(own)).body.detail).toBe('You cannot review your own recording.');
  expect((await app.admin.approve(crypto.randomUUID())).body.detail).toBe('Submission not found.');
});
