import { rejectionReasons } from '#contract/constants';
import { client } from './client.ts';

// The steps of a random history. Each acts through the API and notes in the model what must follow.
// One that finds nothing to do answers false.

export const idsOf = (rows) => rows.map(({ id }) => id);
export const undecided = ({ clips }) => clips.filter(({ review, withdrawn }) => !review && !withdrawn);
export const decided = ({ clips }) => clips.filter(({ review, withdrawn }) => review && !withdrawn);

function randomVerdict({ model, next, pick }) {
  const reason = next() < 0.35 ? pick([model.addedReason, ...rejectionReasons], 2) : null;
  const category_id = !reason && next() < 0.3 ? pick(model.categories).id : null;
  return {
    decision: reason ? 'reject' : 'approve',
    reason,
    category_id,
    review_ms: pick([null, 1500, 4000, 12_345]),
  };
}

export function noteDecision(model, clip, by, { reason, category_id, review_ms = null, bulk = false }) {
  clip.category = category_id ?? clip.filed;
  const { rate } = model.categories.find(({ id }) => id === clip.category);
  const earned = !reason && clip.contributor ? rate : 0;
  clip.review = { reason, review_ms, by: by.id, at: model.now, earned, bulk };
}

export const noteUndecided = (clip) =>
  Object.assign(clip, { review: undefined, settled: undefined, category: clip.filed });

export const reviewSteps = {
  async upload({ model, admin, next, pick }) {
    const contributor = pick([...model.customers, model.staff[0], undefined]);
    const fields = {
      category: pick(model.categories).id,
      company: pick([...model.companies, undefined])?.id,
      ai_confidence: pick([undefined, 0, 0.29, 0.3, 0.58, 0.7, 0.95, 1]),
      device_info: pick(['Pixel', 'iPhone', undefined]),
      submitted_at: new Date(model.now - pick([0, 0, next() * 3e8])).toISOString(),
    };
    const name = `${model.clips.length}.wav`;
    const made = await admin.ok.upload({ ...fields, name, contributor: contributor?.email });
    if (contributor) contributor.id = made.contributor.id;
    model.clips.push({ ...fields, id: made.id, name, contributor, filed: fields.category });
  },
  async assign({ model, admin, next, pick }) {
    const [clips, reviewer] = [undecided(model).filter(() => next() < 0.5), pick(model.staff)];
    if (!clips.length) return false;
    await admin.ok.assign(idsOf(clips), reviewer);
    for (const clip of clips)
      if (reviewer.active && clip.contributor !== reviewer && !clip.contributor?.held) clip.holder = reviewer;
  },
  async unassign({ model, admin, next }) {
    const clips = undecided(model).filter(() => next() < 0.4);
    if (!clips.length) return false;
    await admin.ok.assign(idsOf(clips), null);
    for (const clip of clips) clip.holder = undefined;
  },
  async decide(step) {
    const { model, admin, next, pick } = step;
    const clip = pick(undecided(model).filter(({ holder }) => holder || next() < 0.4));
    if (!clip) return false;
    const [by, verdict] = [clip.holder ?? admin, randomVerdict(step)];
    const { id } = await by.ok.post(`/submission/${clip.id}/review`, verdict);
    noteDecision(model, clip, by, verdict);
    model.lastDecision = { id, clip, by };
  },
  async undo({ model }) {
    const { id, clip, by } = model.lastDecision ?? {};
    if (!clip || clip.settled || clip.withdrawn || by.active === false) return false;
    if (!idsOf((await by.ok.get('/review/undoable')).data).includes(id)) return false;
    await by.ok.post(`/review/${id}/undo`);
    noteUndecided(clip);
    if (clip.contributor?.held) clip.holder = undefined;
  },
  async reopen({ model, admin, pick }) {
    const clip = pick(decided(model));
    if (!clip) return false;
    await admin.ok.post(`/submission/${clip.id}/reopen`, { reason: 'Again' });
    noteUndecided(clip).holder = undefined;
  },
};

export const checkSteps = {
  async markGold({ model, admin, pick }) {
    const clip = pick(decided(model));
    if (!clip) return false;
    await admin.ok.post('/admin/gold', { submission_ids: [clip.id], gold: true });
  },
  async answerChecks(step) {
    const { model } = step;
    const before = model.answers.length;
    for (const person of model.staff.filter(({ active }) => active)) {
      const { data } = await person.ok.get('/submission/all?status=under_review&limit=1000');
      for (const check of data.filter(({ id }) => !idsOf(model.clips).includes(id))) {
        const { contributor } = model.clips.find(({ name }) => name === check.original_name);
        if (contributor?.held || contributor === person) throw new Error(`${check.id} should not be served.`);
        const [answer, verdict] = [{ filed: check.category_id }, randomVerdict(step)];
        await person.ok.post(`/submission/${check.id}/review`, verdict);
        noteDecision(model, answer, person, verdict);
        model.answers.push(answer);
      }
    }
    return model.answers.length > before;
  },
  async settle({ model, admin, pick }) {
    const disagreement = pick((await admin.ok.get('/admin/disagreements')).data);
    if (!disagreement) return false;
    const { id, submission_id, first, second } = disagreement;
    const third = { decision: 'approve', reason: null, category: pick(model.categories) };
    const { decision, reason, category } = pick([first, second, second, third]);
    const verdict = { decision, reason, category_id: reason ? null : category.id };
    await admin.ok.post(`/admin/disagreements/${id}/settle`, verdict);
    const clip = model.clips.find((candidate) => candidate.id === submission_id);
    clip.settled = { id, before: { review: clip.review, category: clip.category } };
    const upheld = reason ? clip.review.reason : !clip.review.reason && clip.category === category.id;
    if (!upheld) noteDecision(model, clip, admin, verdict);
  },
  async undoSettlement({ model, admin, pick }) {
    const clip = pick(decided(model).filter(({ settled }) => settled));
    if (!clip) return false;
    await admin.ok.post(`/admin/disagreements/${clip.settled.id}/undo`);
    Object.assign(clip, clip.settled.before, { settled: undefined });
  },
};

export const moneySteps = {
  async changeRate({ model, admin, pick }) {
    const category = pick(model.categories);
    category.rate = pick([0.07, 0.25, 1, 19.99]);
    await admin.ok.put(`/category/${category.id}`, { rate: category.rate });
  },
  async runPayouts({ admin }) {
    const { preview_id } = await admin.ok.get('/admin/payout/preview');
    return (await admin.ok.post('/admin/payout/run', { preview_id })).count > 0;
  },
  async cancelPayout({ admin, pick }) {
    const { items } = await admin.ok.get('/admin/payout/all?limit=1000');
    const payout = pick(
      items.filter((row) => ['REQUESTED', 'FAILED'].includes(row.status) && !row.cancelled_at),
    );
    if (!payout) return false;
    await admin.ok.post(`/admin/payout/${payout.id}/cancel`);
  },
  async sendFile({ admin, pick }) {
    if (!(await admin.ok.get('/admin/payout/overview')).sendable.count) return false;
    const { id } = await admin.ok.post('/admin/payout/files');
    await admin.ok.post('/admin/payout/mark', {
      file_id: id,
      status: pick(['COMPLETED', 'FAILED', 'UNCLAIMED']),
    });
  },
};

export const peopleSteps = {
  async toggleActive({ model, admin, pick }) {
    const person = model.staff.find(({ active }) => !active) ?? pick(model.staff);
    await (person.active
      ? admin.ok.delete(`/admin/users/${person.id}`)
      : admin.ok.post(`/admin/users/${person.id}/restore`));
    person.active = !person.active;
    for (const clip of undecided(model)) if (clip.holder === person) clip.holder = undefined;
  },
  async toggleHold({ model, admin, pick }) {
    const person = model.customers.find(({ held }) => held) ?? pick(model.customers);
    if (!person.id) return false;
    person.held = !person.held;
    await admin.ok.put(`/admin/contributors/${person.id}`, { on_hold: person.held });
    for (const clip of undecided(model)) if (clip.contributor === person) clip.holder = undefined;
  },
  async withdrawOwn({ model, url, admin, pick }) {
    const clip = pick(
      model.clips.filter(({ contributor, withdrawn }) => model.customers.includes(contributor) && !withdrawn),
    );
    if (!clip) return false;
    const { token } = await admin.ok.post(`/admin/contributors/${clip.contributor.id}/link`);
    await client(url, token).ok.post(`/contributor/recordings/${clip.id}/withdraw`);
    Object.assign(clip, { withdrawn: true, device_info: undefined });
    if (clip.review) clip.review.earned = 0;
  },
  async erase({ model, admin }) {
    const [person] = model.customers;
    if (!person.id) return false;
    await admin.ok.post(`/admin/contributors/${person.id}/erase`);
    model.customers = [...model.customers.slice(1), { email: `after-${person.id}@example.com` }];
    for (const clip of model.clips.filter(({ contributor }) => contributor === person))
      Object.assign(clip, { withdrawn: true, device_info: undefined });
  },
};
