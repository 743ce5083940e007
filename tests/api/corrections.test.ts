import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { earn, expectBooksToBalance, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
let qa, other, knock, clap;
beforeAll(async () => {
  [qa, other] = [await app.addUser('qa'), await app.addUser('qa')];
  await setRate(app.admin, 0.25);
  knock = (await setRate(app.admin, 1, 'knock')).body.id;
  clap = (await setRate(app.admin, 0.1, 'clap')).body.id;
});
afterAll(async () => {
  expect(await app.run('verify', {})).toMatchObject({ problems: [] });
  await expectBooksToBalance(app.admin);
});

const someone = () => `${crypto.randomUUID()}@example.com`;
const read = (id) => app.admin.ok.get(`/submission/${id}`);
const edit = (id, change) => app.admin.patch(`/submission/${id}`, change);
const bulk = (query, body) => app.admin.post(`/submission/bulk?${query}`, body);
const balanceOf = async (id) => (await app.admin.ok.get(`/admin/contributors/${id}`)).balance;
const entriesOf = async (id) =>
  (await app.admin.ok.get(`/admin/ledger?contributor_id=${id}`)).data
    .toReversed()
    .map(({ amount }) => amount);
const setPolicy = (policy) => app.admin.ok.put('/admin/policy', policy);

async function approvedBy(reviewer, fields) {
  const { id, contributor } = await app.admin.ok.upload({ contributor: someone(), ...fields });
  await app.admin.ok.assign([id], reviewer);
  return { id, contributor: contributor?.id, review: await reviewer.ok.approve(id, { review_ms: 4000 }) };
}

describe('editing one recording', () => {
  test("a moved approval earns the new category's rate, and stays its reviewer's decision", async () => {
    const { id, contributor, review } = await approvedBy(qa);
    const figures = await qa.ok.get('/analytics/reviewer/me');
    const { body } = await edit(id, { category_id: knock });
    const { reviewer, reviewed_at, review_ms } = review;
    expect(body.review).toMatchObject({
      reviewer,
      reviewed_at,
      review_ms,
      method: 'single',
      category: { id: knock },
    });
    expect(await entriesOf(contributor)).toEqual([0.25, -0.25, 1]);
    expect(body.history.at(-1).facts).toMatchObject({
      from_category: { name: 'Doorbell' },
      category: { name: 'Knock' },
      reversed: 0.25,
      credited: 1,
    });
    expect(await qa.ok.get('/analytics/reviewer/me')).toEqual(figures);
    for (const known of [review, body.review])
      expect((await qa.post(`/review/${known.id}/undo`)).status).toBe(409);

    await app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Again' });
    expect([(await read(id)).category_id, await balanceOf(contributor)]).toEqual([knock, 0]);
  });

  test('an approval given to another contributor keeps its amount, even once it has been requested for payment', async () => {
    const { id, contributor } = await approvedBy(qa, { category: 'clap' });
    await app.admin.ok.post('/admin/payout/run', {
      preview_id: (await app.admin.ok.get('/admin/payout/preview')).preview_id,
    });
    await setRate(app.admin, 5, 'clap');
    const heir = (await edit(id, { contributor: someone() })).body.contributor.id;
    await setRate(app.admin, 0.1, 'clap');
    expect([await balanceOf(contributor), await balanceOf(heir)]).toEqual([-0.1, 0.1]);
    const { items } = await app.admin.ok.get('/admin/payout/all');
    expect(items.find(({ user_id }) => user_id === contributor).reversed_amount).toBe(0.1);

    await edit(id, { contributor: null });
    await edit(id, { contributor });
    expect([await balanceOf(contributor), await balanceOf(heir)]).toEqual([0, 0]);
  });

  test('metadata is replaced, search follows it, and the history names only the fields', async () => {
    const { id } = await app.admin.ok.upload({
      submission_metadata: { room: 'attic', old: 1 },
      device_info: 'Pixel',
    });
    const change = { submission_metadata: { room: 'cellar\0' }, company: 'Acme', ai_confidence: 0.5 };
    const { body } = await edit(id, change);
    expect(body).toMatchObject({ company: { name: 'Acme' }, ai_confidence: 0.5, device_info: 'Pixel' });
    expect(body.submission_metadata).toEqual(change.submission_metadata);
    const count = async (q) => (await app.admin.ok.get(`/submission/all?q=${q}`)).total_count;
    expect([await count('attic'), await count('cellar')]).toEqual([0, 1]);
    expect(body.history.at(-1).facts).toMatchObject({
      fields: ['company', 'ai_confidence', 'submission_metadata'],
      from_company: null,
      company: { name: 'Acme' },
    });
    expect(JSON.stringify(body.history)).not.toContain('cellar');

    await app.admin.ok.put(`/admin/companies/${body.company.id}`, { archived: true });
    expect((await edit(id, { ...change, category_id: body.category_id })).body.history).toEqual(body.history);
  });

  test('nobody comes to hold, or to have decided, their own recording', async () => {
    const decided = await approvedBy(qa);
    expect((await edit(decided.id, { contributor: qa.email })).status).toBe(409);
    const [held, overruled] = await app.clips(2);
    await app.admin.ok.assign([held, overruled], qa);
    await app.admin.ok.approve(overruled);
    expect((await edit(held, { contributor: qa.email })).body).toMatchObject({
      status: 'pending',
      assigned_reviewer: null,
    });
    expect((await edit(overruled, { contributor: qa.id })).body).toMatchObject({
      status: 'approved',
      assigned_reviewer: null,
    });
  });

  test('what is archived, erased, withdrawn or unknown is refused, and nothing is added', async () => {
    const gone = await app.admin.ok.upload({ contributor: someone() });
    await app.admin.ok.post(`/admin/contributors/${gone.contributor.id}/erase`);
    const archived = await app.admin.ok.post('/category', { name: 'Old', archived: true });
    const [id] = await app.clips(1);
    for (const change of [
      { category_id: archived.id },
      { contributor: gone.contributor.id },
      { ai_confidence: 2 },
      { submission_metadata: [] },
      { status: 'approved' },
    ])
      expect((await edit(id, { company: 'Never', ...change })).body.detail[0].loc).toEqual([
        'body',
        ...Object.keys(change),
      ]);
    expect((await edit(gone.id, { company: 'Never' })).status).toBe(409);
    expect((await edit(crypto.randomUUID(), {})).status).toBe(404);
    expect(JSON.stringify(await app.admin.ok.get('/admin/companies'))).not.toContain('Never');
  });
});

describe('bulk actions', () => {
  test.each([
    ['', { action: 'approve' }, 'body all'],
    ['q=%20&subcategories=false&assigned_to_me=false&sort=duration_s', { action: 'approve' }, 'body all'],
    ['categroy_id=1', { action: 'approve', all: true }, 'query categroy_id'],
    ['limit=5', { action: 'approve', all: true }, 'query limit'],
    ['status=pending', { action: 'approve', dryrun: true }, 'body dryrun'],
    ['status=pending', { action: 'approve', company: 'A' }, 'body company'],
    ['status=pending', { action: 'move' }, 'body category_id'],
    ['status=pending', { action: 'reject', reason: 'Nope' }, 'body reason'],
    ['status=pending', { action: 'reopen', reason: ' ' }, 'body reason'],
    ['status=pending', { action: 'set' }, 'body'],
  ])('?%s with %j is refused', async (query, body, loc) => {
    expect((await bulk(query, body)).body.detail[0].loc.join(' ')).toBe(loc);
  });

  test('a dry run says what a move will do, and no more than the confirmed count is acted on', async () => {
    const email = someone();
    const { id, ids } = await earn(app, email, 3);
    await app.admin.ok.post(`/submission/${ids[0]}/withdraw`);
    await app.clips(1, { contributor: email, category: 'knock' });
    const move = (extra) => bulk(`contributor_id=${id}`, { action: 'move', category_id: knock, ...extra });
    const promised = (await move({ dry_run: true })).body;
    expect(promised).toEqual({
      matched: 4,
      done: 2,
      failed: [
        { reason: 'It has been withdrawn.', count: 1 },
        { reason: 'It is already in that category.', count: 1 },
      ],
      money: { credited: 2, reversed: 0.5 },
    });
    expect((await move({ expected_count: 3 })).status).toBe(409);
    expect(await balanceOf(id)).toBe(0.75);
    expect((await move({ expected_count: 4 })).body).toEqual(promised);
    expect(await balanceOf(id)).toBe(2.25);
  });

  test('what was confirmed bounds the rows that change and the money that moves', async () => {
    const email = someone();
    const { id } = await earn(app, email, 2);
    const [undecided] = await app.clips(1, { contributor: email });
    const reopen = (extra) => bulk(`contributor_id=${id}`, { action: 'reopen', reason: 'Again', ...extra });
    const reopening = (await reopen({ dry_run: true })).body;
    await app.admin.ok.approve(undecided);
    expect((await reopen({ expected_count: 3, expected_outcome: reopening })).status).toBe(409);

    const category_id = (await app.admin.ok.post('/category', { name: email, rate: 2 })).id;
    const move = (extra) => bulk(`contributor_id=${id}`, { action: 'move', category_id, ...extra });
    const expected_outcome = (await move({ dry_run: true })).body;
    for (const rate of [1, 3, 2]) {
      await app.admin.ok.put(`/category/${category_id}`, { rate });
      if (rate !== 2) expect((await move({ expected_outcome })).status).toBe(409);
    }
    expect(await balanceOf(id)).toBe(0.75);
    await edit(undecided, { category_id });
    expect((await move({ expected_outcome })).body).toMatchObject({
      matched: 3,
      done: 2,
      money: { credited: 4 },
    });
  });

  test('blanks are no filter', async () => {
    for (const name of ['min_duration', 'max_loudness', 'min_confidence', 'sample_rate', 'q'])
      expect((await bulk(`${name}=%20`, { action: 'approve', dry_run: true })).status, name).toBe(422);
  });

  test('a decision about the old category is refused after a move, but not after a merge', async () => {
    const [from, into] = await Promise.all(
      [1, 2].map(() => app.admin.ok.post('/category', { name: someone() })),
    );
    const [moved, merged] = await app.clips(2, { category: from.id });
    await app.admin.ok.assign([moved, merged], qa);
    await edit(moved, { category_id: knock });
    await app.admin.ok.post(`/category/${from.id}/merge`, { into: into.id });
    const shown = { shown_category_id: from.id };
    expect([(await qa.approve(moved, shown)).status, (await qa.approve(merged, shown)).status]).toEqual([
      422, 200,
    ]);
  });

  test('two admins who do the same at once change and pay each recording once', async () => {
    const { id } = await earn(app, someone(), 4);
    const second = (await app.addUser('admin')).at(app.urls[1]);
    for (const body of [
      { action: 'move', category_id: knock },
      { action: 'reopen', reason: 'Again' },
      { action: 'approve' },
    ]) {
      const answers = await Promise.all(
        [app.admin, second].map((admin) => admin.ok.post(`/submission/bulk?contributor_id=${id}`, body)),
      );
      expect(answers[0].done + answers[1].done).toBe(4);
    }
    expect([await balanceOf(id), (await entriesOf(id)).length]).toEqual([4, 20]);
  });

  test("a move that races a reviewer's approvals pays each at the rate of where it ends up", async () => {
    const ids = await app.clips(6, { contributor: someone() });
    await app.admin.ok.assign(ids, qa);
    await Promise.all([
      ...ids.map((id) => qa.at(app.urls[1]).ok.approve(id)),
      bulk('', { action: 'move', category_id: knock, submission_ids: ids }),
    ]);
    expect(await balanceOf((await read(ids[0])).contributor.id)).toBe(6);
  });

  test("bulk decisions are marked, count for the collection, and stay out of their maker's figures and second reviews", async () => {
    const admin = await app.addUser('admin');
    const [approved, rejected] = await app.clips(2);
    const total = async () => (await admin.ok.get('/dashboard/admin/summary')).total_approved;
    const before = await total();
    await setPolicy({ second_review_percent: 100 });
    await admin.ok.post('/submission/bulk', { action: 'approve', submission_ids: [approved] });
    await admin.ok.post('/submission/batch_reject', { submission_ids: [rejected], reason: 'Spam' });
    expect((await other.ok.post('/review/next')).data).toEqual([]);
    await setPolicy({ second_review_percent: 0 });

    const { data, total_count } = await admin.ok.get(`/submission/reviews?reviewer_id=${admin.id}`);
    expect([total_count, data.map(({ method }) => method)]).toEqual([2, ['bulk', 'bulk']]);
    expect((await read(approved)).history.at(-1).facts.method).toBe('bulk');
    expect(await total()).toBe(before + 1);
    expect((await admin.ok.get('/analytics/reviewer/me')).my_total_reviews).toBe(0);
    for (const path of [
      '/review/undoable',
      '/analytics/admin/team_stats',
      '/analytics/admin/decision_consistency',
    ])
      expect(JSON.stringify(await admin.ok.get(path))).not.toContain(admin.id);
  });

  test('set merges metadata, and adds a new contributor only in a real run', async () => {
    const ids = [
      ...(await app.clips(1, { submission_metadata: { batch: 7, licence: 'x', kept: null } })),
      ...(await app.clips(1, { submission_metadata: { batch: 7, room: 'hall' } })),
    ];
    const body = {
      action: 'set',
      contributor: 'Newcomer',
      submission_metadata: { licence: null, license: 'CC0' },
    };
    expect((await bulk('metadata=batch:7', { ...body, dry_run: true })).body.done).toBe(2);
    expect((await app.admin.ok.get('/admin/contributors?q=newcomer')).total_count).toBe(0);
    await bulk('metadata=batch:7', body);
    expect(
      (await Promise.all(ids.map(read))).map((row) => [row.contributor.name, row.submission_metadata]),
    ).toEqual([
      ['Newcomer', { batch: 7, kept: null, license: 'CC0' }],
      ['Newcomer', { batch: 7, room: 'hall', license: 'CC0' }],
    ]);
  });
});

describe('checks on a corrected recording', () => {
  const disagreements = async () => (await app.admin.ok.get('/admin/disagreements')).data;

  test('a disagreement outlives a change of contributor, and a move ends it', async () => {
    await setPolicy({ second_review_percent: 100 });
    const [kept, moved] = [await approvedBy(qa), await approvedBy(qa)];
    for (const check of (await other.ok.post('/review/next')).data) await other.ok.reject(check.id);
    await setPolicy({ second_review_percent: 0 });
    const heir = (await edit(kept.id, { contributor: someone() })).body.contributor.id;
    await edit(moved.id, { category_id: clap });

    const open = await disagreements();
    expect(open.map(({ submission_id }) => submission_id)).toEqual([kept.id]);
    await app.admin.ok.post(`/admin/disagreements/${open[0].id}/settle`, {
      decision: 'reject',
      reason: 'Spam',
      notes: 'A jingle',
    });
    expect((await read(kept.id)).history.find(({ type }) => type === 'overturned').facts).toMatchObject({
      from_decision: 'approve',
      decision: 'reject',
      reason: 'Spam',
      notes: 'A jingle',
      reversed: 0.25,
    });
    await app.admin.ok.post(`/admin/disagreements/${open[0].id}/undo`);
    expect([await balanceOf(kept.contributor), await balanceOf(heir)]).toEqual([0, 0.25]);
  });

  test('a second review leaves the queue of someone who becomes its contributor, and a moved gold clip stays gold', async () => {
    await setPolicy({ second_review_percent: 100 });
    const { id } = await approvedBy(qa);
    expect((await other.ok.post('/review/next')).data).toHaveLength(1);
    await app.admin.ok.post('/admin/gold', { submission_ids: [id], gold: true });
    await edit(id, { contributor: other.email });
    expect((await other.ok.post('/review/next')).data).toEqual([]);
    await setPolicy({ second_review_percent: 0 });
    await edit(id, { category_id: knock });
    expect((await app.admin.ok.get('/admin/gold')).data).toMatchObject([
      { category: { id: knock }, revoked_at: null },
    ]);
  });
});

describe('merging categories', () => {
  const add = (name, fields) => app.admin.ok.post('/category', { name, ...fields });
  const merge = (from, into) => app.admin.post(`/category/${from.id}/merge`, { into: into.id });
  const addTarget = ({ id }, metric, target_value) =>
    app.admin.ok.post('/admin/performance_targets', {
      target_type: 'category',
      subject: id,
      metric,
      target_value,
    });
  const targets = async () =>
    (await app.admin.ok.get('/admin/performance_targets'))
      .map((row) => `${row.name} ${row.target_value}`)
      .sort();

  test('everything follows, and no earnings change', async () => {
    const from = await add('Dogs', { rate: 2, target: 50, guidance: 'Barks.' });
    const into = await add('Hounds', { rate: 9, guidance: 'Howls.' });
    const child = await add('Puppies', { parent_id: from.id });
    await addTarget(from, 'approval_rate', 10);
    await addTarget(from, 'items_per_day', 20);
    await addTarget(into, 'approval_rate', 30);
    const { id, contributor, review } = await approvedBy(qa, { category: 'dogs' });
    const [withdrawn, left] = await app.clips(2, { category: 'dogs' });
    await app.admin.ok.post(`/submission/${withdrawn}/withdraw`);
    await app.admin.ok.approve(left, { category_id: clap });

    expect((await merge(from, into)).body).toEqual({ into: { id: into.id, name: 'Hounds' }, moved: 2 });
    const now = ({ id }) => app.admin.ok.get(`/category/${id}`);
    expect(await now(from)).toMatchObject({
      merged_into: into.id,
      submission_count: 0,
      archived_at: expect.any(String),
    });
    expect(await now(into)).toMatchObject({ rate: 9, target: 50, guidance: 'Howls.', submission_count: 2 });
    expect((await now(child)).parent_id).toBe(into.id);
    expect(await targets()).toEqual(['Hounds 20', 'Hounds 30']);
    expect(await entriesOf(contributor)).toEqual([2]);
    const { data } = await app.admin.ok.get(`/admin/users/with_stats?ids=${contributor}&category=hounds`);
    expect(data).toMatchObject([{ total_made: 2 }]);
    expect((await app.admin.upload({ category: 'dogs' })).body.detail[0].msg).toContain(
      'merged into "Hounds"',
    );

    await app.admin.ok.post(`/submission/${left}/reopen`, { reason: 'Again' });
    expect((await read(left)).category_id).toBe(into.id);
    await qa.ok.post(`/review/${review.id}/undo`);
    // This decision was made before the merge, and has waited in an outbox.
    expect((await qa.ok.approve(id, { category_id: from.id })).category.id).toBe(into.id);
  });

  test('a category cannot be merged into itself or its child, nor two into each other', async () => {
    const [one, two] = [await add('One'), await add('Two')];
    for (const into of [one, await add('Inner', { parent_id: one.id }), { id: crypto.randomUUID() }])
      expect((await merge(one, into)).body.detail[0].loc).toEqual(['body', 'into']);
    const answers = await Promise.all([merge(one, two), merge(two, one)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  });

  test('deleting a category deletes its performance target', async () => {
    const before = await targets();
    const category = await add('Brief');
    await addTarget(category, 'approval_rate', 40);
    await app.admin.ok.delete(`/category/${category.id}`);
    expect(await targets()).toEqual(before);
  });
});
