import { beforeAll, expect, test } from 'vitest';
import * as api from '#contract/api';
import { can } from '#contract/roles';
import { tone } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ env: { EARSHOT_STAFF_ROLES: 'admin,qa,qa_admin,human_agent' } });
const setPolicy = (policy) => app.admin.ok.put('/admin/policy', policy);
const recent = (viewer) => viewer.ok.get('/dashboard/admin/recent_submissions?limit=1000');

let uploads = 0;
const upload = (fields) =>
  app.admin.ok.upload({
    submitted_at: new Date(Date.UTC(2026, 0, 1) + ++uploads * 98_765_431).toISOString(),
    ...fields,
  });

/** The first decision on every clip that comes as a check. No reviewer may see any of it. */
const firstOpinion = {
  notes: 'the first opinion',
  regions: [{ kind: 'mute', start_s: 0.123, end_s: 0.456 }],
};

let gold;
beforeAll(async () => {
  gold = [await upload(), await upload()];
  for (const { id } of gold) await app.admin.ok.approve(id, firstOpinion);
  await app.admin.ok.post('/admin/gold', { submission_ids: gold.map(({ id }) => id), gold: true });
});

/** Every call that a role may make without changing anything, by its path, for each clip where it takes one. */
async function everythingSeenBy(viewer, role, clips) {
  const readable = Object.values(api).filter(
    ({ method, access }) =>
      method === 'GET' && access && !['public', 'contributor'].includes(access) && can(role, access),
  );
  const seen = { 'POST /review/next': [await viewer.ok.post('/review/next', { limit: 20 })] };
  const [reason] = (await viewer.ok.get('/rejection_reasons')).data;
  for (const { path } of readable) {
    const paths = clips.flatMap(({ id, category_id, analysis }) =>
      (path.includes(':match_id') ? analysis.duplicates : [{}]).map(({ submission_id }) =>
        path
          .replace(':id', { category: category_id, rejection_reasons: reason.id }[path.split('/')[1]] ?? id)
          .replace(':match_id', submission_id),
      ),
    );
    seen[path] = await Promise.all([...new Set(paths)].map((one) => viewer.ok.get(`${one}?limit=1000`)));
  }
  return seen;
}

test.each(['qa', 'qa_admin', 'human_agent'])('no route tells a %s which clips are checks', async (role) => {
  await setPolicy({ gold_percent: 50, second_review_percent: 100 });
  const viewer = await app.addUser(role);
  await app.admin.ok.post(`/admin/users/${viewer.id}/promote-to-reviewer`);
  // One real recording is a copy of one that comes for a second review, so it names that as its match.
  const audio = tone();
  const originals = [await upload({ audio }), await upload(), await upload()];
  const real = [await upload({ audio }), await upload()];
  await app.admin.ok.assign(
    real.map(({ id }) => id),
    viewer,
  );
  for (const { id } of originals) await app.admin.ok.reject(id, firstOpinion);

  const clips = (await viewer.ok.post('/review/next', { limit: 20 })).data;
  expect(clips).toHaveLength(7);
  const seen = await everythingSeenBy(viewer, role, clips);
  expect(Object.values(seen).filter((answers) => !answers.length)).toEqual([]);

  const secrets = [...gold, ...originals].flatMap(({ id, submitted_at }) => [id, submitted_at]);
  for (const [path, answers] of Object.entries(seen)) {
    const text = JSON.stringify(answers);
    expect(
      secrets.filter((secret) => text.includes(secret)),
      path,
    ).toEqual([]);
    expect(text, path).not.toMatch(/the first opinion|"end_s":0.456/);
    // A list that names some of the queue and not the rest would sort it. A match is named whatever it is.
    const named = clips.filter(({ id }) => text.includes(id)).length;
    if (!path.includes(':match_id')) expect([0, clips.length], path).toContain(named);
  }
  for (const { submitted_at } of clips)
    expect(submitted_at >= real[0].submitted_at && submitted_at <= real[1].submitted_at).toBe(true);
  expect(seen['/submission/:id/duplicates/:match_id']).toHaveLength(1);
  expect((await fetch(seen['/submission/:id/duplicates/:match_id'][0].url)).status).toBe(200);

  if (can(role, 'analytics'))
    for (const { id } of clips) {
      const review = await viewer.ok.approve(id);
      const { data, double_reviewed } = await viewer.ok.get('/analytics/admin/decision_consistency');
      expect([double_reviewed, data.filter((row) => row.gold || row.agreement)]).toEqual([0, []]);
      await viewer.ok.post(`/review/${review.id}/undo`);
    }

  await setPolicy({ gold_percent: 0, second_review_percent: 0 });
  await app.admin.ok.delete(`/admin/users/${viewer.id}`);
});

test("a second review in an empty queue does not show its recording's time either", async () => {
  await setPolicy({ second_review_percent: 100 });
  const qa = await app.addUser('qa');
  const original = await upload();
  await app.admin.ok.approve(original.id);
  const { data, own_only } = await recent(qa);
  expect([own_only, data.length, data[0].status]).toEqual([true, 1, 'under_review']);
  expect(data[0].submitted_at).not.toBe(original.submitted_at);

  expect((await recent(app.admin)).data).toHaveLength(uploads);
  await setPolicy({ second_review_percent: 0 });
  expect(await recent(qa)).toEqual(await recent(app.admin));
});
