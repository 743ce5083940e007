import { expect } from 'vitest';
import { decided, idsOf, noteDecision, noteUndecided, undecided } from './historySteps.ts';

// The steps of a random history in which an admin puts recordings right (see historySteps.ts).

const cents = (amount) => Math.round(100 * amount);
const earnedBy = (clips) => clips.reduce((sum, { review }) => sum + cents(review?.earned ?? 0), 0);
const rateOf = (model, id) => model.categories.find((category) => category.id === id).rate;

/** Acts on some clips, after a dry run that must say the same. `note` records a change, or answers false for none. */
async function inBulk({ admin }, clips, body, note) {
  if (!clips.length) return false;
  const request = { ...body, submission_ids: idsOf(clips) };
  const promised = await admin.ok.post('/submission/bulk', { ...request, dry_run: true });
  expect(await admin.ok.post('/submission/bulk', { ...request, expected_count: clips.length })).toEqual(
    promised,
  );
  const before = earnedBy(clips);
  expect(clips.filter((clip) => !clip.withdrawn && note(clip) !== false)).toHaveLength(promised.done);
  expect(cents(promised.money.credited) - cents(promised.money.reversed)).toBe(earnedBy(clips) - before);
}

function noteCorrection(clip, earned) {
  clip.settled = undefined;
  if (clip.review)
    clip.review = { ...clip.review, earned: clip.review.reason || !clip.contributor ? 0 : earned };
}

export const correctionSteps = {
  bulkDecide(step) {
    const { model, admin, next, pick } = step;
    const reason = pick([undefined, undefined, model.addedReason]);
    const clips = undecided(model).filter(() => next() < 0.2);
    const body = { action: reason ? 'reject' : 'approve', reason };
    return inBulk(step, clips, body, (clip) => noteDecision(model, clip, admin, { reason, bulk: true }));
  },
  bulkReopen(step) {
    const clips = decided(step.model).filter(() => step.next() < 0.15);
    return inBulk(step, clips, { action: 'reopen', reason: 'Again' }, (clip) => {
      noteUndecided(clip).holder = undefined;
    });
  },
  bulkMove(step) {
    const { model, next, pick } = step;
    const { id, rate } = pick(model.categories);
    const clips = model.clips.filter(() => next() < 0.2);
    return inBulk(step, clips, { action: 'move', category_id: id }, (clip) => {
      if (clip.category === id) return false;
      noteCorrection(Object.assign(clip, { category: id, filed: id }), rate);
    });
  },
  handOver(step) {
    const { model, next, pick } = step;
    const person = pick([...model.customers.filter(({ id }) => id), model.staff[0], undefined]);
    const clips = model.clips.filter(() => next() < 0.2);
    return inBulk(step, clips, { action: 'set', contributor: person?.email ?? null }, (clip) => {
      if (clip.contributor === person || (person && clip.review?.by === person.id)) return false;
      const earned = clip.contributor ? clip.review?.earned : rateOf(model, clip.category);
      noteCorrection(Object.assign(clip, { contributor: person }), earned);
      if (clip.holder === person || (person?.held && !clip.review)) clip.holder = undefined;
    });
  },
  async edit({ model, admin, pick }) {
    const clip = pick(model.clips.filter(({ withdrawn }) => !withdrawn));
    if (!clip) return false;
    const [company, ai_confidence] = [pick([...model.companies, undefined])?.id, pick([undefined, 0.3, 1])];
    await admin.ok.patch(`/submission/${clip.id}`, {
      company: company ?? null,
      ai_confidence: ai_confidence ?? null,
    });
    Object.assign(clip, { company, ai_confidence });
  },
  /** The last category is merged into the one before it, and a new one takes its place. */
  async merge({ model, admin }) {
    const [into, from] = model.categories.slice(-2);
    await admin.ok.post(`/category/${from.id}/merge`, { into: into.id });
    model.merged.set(from.name, into.name);
    model.categories[model.categories.length - 1] = await admin.ok.post('/category', {
      name: `After ${from.id}`,
      rate: 1,
    });
    const settlements = model.clips.flatMap(({ settled }) => settled?.before ?? []);
    for (const row of [...model.clips, ...model.answers, ...settlements])
      for (const key of ['category', 'filed']) if (row[key] === from.id) row[key] = into.id;
  },
};
