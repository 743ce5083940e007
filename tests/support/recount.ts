import { expect } from 'vitest';
import { startHistory } from './history.ts';
import { everyRow, expectBooksToBalance } from './money.ts';

const zones = ['UTC', 'America/New_York', 'Europe/London', 'Asia/Kathmandu', 'Pacific/Kiritimati'];

const near = (value) => (value === null ? null : expect.closeTo(value, 6));
const share = (part, whole) => (whole.length ? (100 * part.length) / whole.length : null);
const mean = (values) => (values.length ? values.reduce((a, b) => a + b) / values.length : null);
const approved = (clips) => clips.filter(({ review }) => review && !review.reason);
const rejected = (clips) => clips.filter(({ review }) => review?.reason);
const decided = (clips) => clips.filter(({ review }) => review);
/** Decisions made in bulk count in no reviewer's figures. */
const heard = (clips) => decided(clips).filter(({ review }) => !review.bulk);
const waiting = (clips) => clips.filter(({ review, withdrawn }) => !review && !withdrawn);
const pair = (clips) => ({ approved: approved(clips).length, rejected: rejected(clips).length });
const meanTime = (clips) => near(mean(decided(clips).flatMap(({ review }) => review.review_ms ?? [])));
const statusOf = ({ review, holder }) =>
  review ? (review.reason ? 'rejected' : 'approved') : holder ? 'under_review' : 'pending';
const bandOf = ({ ai_confidence }) =>
  ({ 0: 0, 0.29: 2, 0.3: 3, 0.58: 5, 0.7: 7, 0.95: 9, 1: 9 })[ai_confidence];
const keyed = (rows, key, value) => Object.fromEntries(rows.map((row) => [key(row), value(row)]));
const counts = (rows, key) =>
  keyed(rows, key, (row) => rows.filter((other) => key(other) === key(row)).length);
const plusDays = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** The model as a viewer in one zone sees it. Days come from Intl, not from the product's date code. */
function viewer(app, model, timeZone) {
  const format = new Intl.DateTimeFormat('sv', { timeZone }).format;
  const dayOf = (time) => format(new Date(time));
  const today = dayOf(model.now);
  const [parent, child] = model.categories;
  const inDays = (time, from, to) => dayOf(time) >= from && dayOf(time) <= to;
  return {
    ...model,
    timeZone,
    today,
    dayOf,
    get: app.admin.in(timeZone).ok.get,
    rows: async (path) => (await app.admin.in(timeZone).ok.get(path)).data,
    sent: (from, to = today) => model.clips.filter((clip) => inDays(clip.submitted_at, from, to)),
    judged: (from, to = today) => decided(model.clips).filter((clip) => inDays(clip.review.at, from, to)),
    branch: (clips, id) =>
      clips.filter(({ category }) => category === id || (id === parent.id && category === child.id)),
    by: (clips, id) => heard(clips).filter(({ review }) => review.by === id),
  };
}

async function checkTotals({ get, rows, clips, judged, today, categories, companies }) {
  expect(await get('/dashboard/admin/summary')).toEqual({
    items_in_queue: waiting(clips).length,
    items_reviewed_today: judged(today).length,
    total_approved: approved(clips).length,
    total_rejected: rejected(clips).length,
    avg_review_ms: meanTime(clips),
  });
  const { submissions_by_status } = await get('/analytics/admin/overview');
  expect(
    keyed(
      submissions_by_status.filter(({ count }) => count),
      (r) => r.status,
      (r) => r.count,
    ),
  ).toEqual(counts([...decided(clips), ...waiting(clips)], statusOf));
  expect(
    keyed(
      await rows('/analytics/admin/queue_health'),
      (r) => r.category_id,
      (r) => r.unreviewed,
    ),
  ).toEqual(counts(waiting(clips), (clip) => clip.category));
  const devices = await rows('/analytics/admin/device_distribution');
  expect(
    keyed(
      devices,
      (r) => r.name,
      (r) => r.count,
    ),
  ).toEqual(counts(clips, (clip) => clip.device_info ?? 'Unknown'));
  for (const { count, percent } of devices) expect(percent).toBeCloseTo((100 * count) / clips.length);
  for (const company of ['', ...companies.map(({ id }) => id)]) {
    const stats = await rows(`/analytics/admin/category_qa_stats?affiliate_company_id=${company}`);
    for (const { id } of categories) {
      const own = clips.filter((clip) => clip.category === id && (!company || clip.company === company));
      const expected = {
        accepted: approved(own).length,
        rejected: rejected(own).length,
        other: waiting(own).length,
      };
      expect(stats.find((row) => row.id === id)).toMatchObject(expected);
    }
  }
  // Decisions made in bulk share their time, so the latest are compared by that.
  const timeOf = (id) => clips.find((clip) => clip.id === id).review.at;
  expect((await rows('/dashboard/admin/recent_activity')).map((row) => timeOf(row.submission_id))).toEqual(
    decided(clips)
      .map(({ review }) => review.at)
      .sort((a, b) => b - a)
      .slice(0, 5),
  );
  expect((await rows('/dashboard/admin/recent_submissions')).map((row) => row.submitted_at)).toEqual(
    clips
      .map((clip) => clip.submitted_at)
      .sort()
      .reverse()
      .slice(0, 10),
  );
}

async function checkQuality({ get, rows, clips, by }) {
  const scored = clips.filter((clip) => clip.ai_confidence !== undefined);
  const duels = approved(scored).flatMap((good) =>
    rejected(scored).map((bad) => 50 + 50 * Math.sign(bandOf(good) - bandOf(bad))),
  );
  expect(await get('/analytics/admin/confidence')).toMatchObject({
    bands: Array.from({ length: 10 }, (_, band) => pair(clips.filter((clip) => bandOf(clip) === band))),
    ranking_accuracy: near(mean(duels)),
    unscored: decided(clips).length - decided(scored).length,
  });
  const consistency = (await rows('/analytics/admin/decision_consistency')).filter(
    (row) => row.approved + row.rejected,
  );
  expect(consistency).toHaveLength(new Set(heard(clips).map(({ review }) => review.by)).size);
  for (const row of consistency) {
    const own = by(clips, row.id);
    const peers = own.map(({ category }) => heard(clips).filter((clip) => clip.category === category));
    expect(row).toMatchObject({
      ...pair(own),
      approval_rate: near(share(approved(own), own)),
      team_approval_rate: near(mean(peers.map((same) => share(approved(same), same)))),
      team_reviews: new Set(peers.flat()).size,
    });
  }
}

async function checkDays({ rows, sent, judged, today, clips, categories, branch, dayOf }) {
  const days = Array.from({ length: 20 }, (_, n) => plusDays(today, n - 19));
  expect(await rows('/analytics/admin/daily_flow?days=20')).toEqual(
    days.map((day) => ({ day, submitted: sent(day, day).length, ...pair(judged(day, day)) })),
  );
  const firstDay = clips.map((clip) => dayOf(clip.submitted_at)).sort()[0];
  const window = days.slice(-14).filter((day) => day >= firstDay);
  const progress = await rows('/analytics/admin/category_progress');
  for (const { id, target } of categories) {
    const done = approved(branch(clips, id)).length;
    const lately = approved(branch(judged(window[0]), id)).length;
    expect(progress.find((row) => row.id === id)).toMatchObject({
      approved: done,
      approvals_per_day: near(lately / window.length),
      estimated_completion:
        target > done && lately
          ? plusDays(today, Math.ceil(((target - done) * window.length) / lately))
          : null,
    });
  }
}

async function checkSpan({ get, rows, sent, judged, categories: [parent], companies, branch, by }, from, to) {
  const [arrived, reviewed] = [sent(from, to), judged(from, to)];
  const dates = `start_date=${from}&end_date=${to}&limit=1000`;
  for (const [path, expected] of [
    [`/submission/all?${dates}`, arrived],
    [
      `/submission/all?${dates}&status=unreviewed&category_id=${parent.id}`,
      waiting(branch(arrived, parent.id)),
    ],
    [
      `/submission/all?${dates}&company_id=${companies[0].id}`,
      arrived.filter((clip) => clip.company === companies[0].id),
    ],
    [`/submission/reviews?${dates}`, reviewed],
    [
      `/submission/reviews?${dates}&decision=approve&category_id=${parent.id}`,
      approved(branch(reviewed, parent.id)),
    ],
  ]) {
    const { data, total_count } = await get(path);
    expect([total_count, data.map((row) => row.submission_id ?? row.id).sort()]).toEqual([
      expected.length,
      expected.map(({ id }) => id).sort(),
    ]);
  }
  const team = await rows(`/analytics/admin/team_stats?date_from=${from}&date_to=${to}`);
  expect(
    keyed(
      team.filter((r) => r.reviewed_items),
      (r) => r.id,
      (r) => r.reviewed_items,
    ),
  ).toEqual(counts(heard(reviewed), (clip) => clip.review.by));
  expect(
    keyed(
      await rows(`/analytics/admin/rejection_reasons?${dates}`),
      (r) => r.category_id + r.reason,
      (r) => r.count,
    ),
  ).toEqual(counts(rejected(reviewed), (clip) => clip.category + clip.review.reason));
  for (const user of await rows(`/admin/users/with_stats?date_from=${from}&date_to=${to}&category=parent`)) {
    const own = branch(arrived, parent.id).filter((clip) => clip.contributor?.id === user.id);
    expect(user).toMatchObject({
      approval_rate: near(share(approved(own), decided(own))),
      reviewed_items: by(branch(reviewed, parent.id), user.id).length,
    });
  }
}

async function checkPeople({ rows, staff, clips, answers, by, dayOf, timeZone }) {
  for (const user of await rows('/admin/users/with_stats')) {
    const own = clips.filter((clip) => clip.contributor?.id === user.id);
    expect(user).toMatchObject({
      approval_rate: near(share(approved(own), decided(own))),
      reviewed_items: by(clips, user.id).length,
      total_made: near(decided(own).reduce((sum, clip) => sum + clip.review.earned, 0)),
    });
  }
  const active = staff.filter((person) => person.active);
  expect(
    keyed(
      await rows('/admin/users/qa-reviewers'),
      (r) => r.id,
      (r) => r.open_count,
    ),
  ).toEqual(
    keyed(
      active,
      (p) => p.id,
      (person) => waiting(clips).filter((clip) => clip.holder === person).length,
    ),
  );
  for (const person of active) {
    const own = by([...clips, ...answers], person.id);
    expect(await person.ok.get('/analytics/reviewer/me')).toEqual({
      my_total_reviews: own.length,
      my_approved_reviews: approved(own).length,
      my_rejected_reviews: rejected(own).length,
      my_approval_rate: near(share(approved(own), own)),
      my_avg_review_ms: meanTime(own),
    });
    const details = await person.in(timeZone).ok.get('/analytics/reviewer/me/details?days=20');
    for (const { day, ...sums } of details.per_day)
      expect(sums).toEqual(pair(own.filter(({ review }) => dayOf(review.at) === day)));
    expect(
      keyed(
        details.reasons,
        (r) => r.reason,
        (r) => r.count,
      ),
    ).toEqual(counts(rejected(own), (clip) => clip.review.reason));
    expect(
      keyed(
        details.categories,
        (r) => r.id,
        (r) => r.approved + r.rejected,
      ),
    ).toEqual(counts(own, (clip) => clip.category));
  }
}

/** Each recording's ledger entries net to what its standing approval earned, in its final category and in no other. */
async function checkLedger(app, { clips, categories, merged }) {
  const cents = (amount) => Math.round(100 * amount);
  const net = {};
  for (const { submission_id, category, amount } of await everyRow(app.admin, '/admin/ledger')) {
    const key = `${submission_id} ${merged.get(category) ?? category}`;
    if (submission_id) net[key] = (net[key] ?? 0) + cents(amount);
  }
  const nameOf = (clip) => categories.find(({ id }) => id === clip.category).name;
  expect(Object.fromEntries(Object.entries(net).filter(([, sum]) => sum))).toEqual(
    keyed(
      decided(clips).filter(({ review }) => review.earned),
      (clip) => `${clip.id} ${nameOf(clip)}`,
      (clip) => cents(clip.review.earned),
    ),
  );
  expect(
    keyed(
      await everyRow(app.admin, '/submission/all'),
      (r) => r.id,
      (r) => r.category_id,
    ),
  ).toEqual(
    keyed(
      clips,
      (clip) => clip.id,
      (clip) => clip.category,
    ),
  );
  await expectBooksToBalance(app.admin);
  expect(await app.run('verify', {})).toMatchObject({ problems: [] });
}

const neededSteps = ['answerChecks', 'settle', 'toggleHold', 'cancelPayout', 'erase', 'bulkMove', 'handOver'];

/** Lists what a history has yet to contain, for its recount to prove something. */
const lacking = ({ clips, played }) => [
  ...(rejected(clips).length > 5 ? [] : ['rejections']),
  ...(clips.some((clip) => clip.category !== clip.filed) ? [] : ['a move']),
  ...neededSteps.filter((step) => !played.has(step)),
];

/** Plays a history of over two weeks, and compares the ledger and every figure with a plain recount. */
export async function playAndRecount(app, seed, start) {
  const history = await startHistory(app, seed, start);
  for (const steps of [90, 170]) {
    await history.play(steps);
    // Checks fall differently in every run, so a history can need a few more steps to have one of everything.
    for (let more = 0; steps === 170 && more < 20 && lacking(history.model).length; more++)
      await history.play(10);
    await checkLedger(app, history.model);
    for (const zone of zones) {
      const view = viewer(app, history.model, zone);
      for (const check of [checkTotals, checkQuality, checkDays, checkPeople]) await check(view);
      for (const [from, to] of [
        [0, 0],
        [-1, -1],
        [-6, 0],
        [-12, -3],
      ])
        await checkSpan(view, plusDays(view.today, from), plusDays(view.today, to));
    }
  }
  expect(lacking(history.model)).toEqual([]);
}
