import { seeded } from '../../server/demo/random.ts';
import { compactRollupsInBatches } from '../../server/db/rollups/index.ts';
import { correctionSteps } from './correctionSteps.ts';
import { checkSteps, moneySteps, peopleSteps, reviewSteps } from './historySteps.ts';

const weights = {
  ...{ upload: 10, assign: 5, decide: 11, undo: 1, reopen: 1, unassign: 1 },
  ...{ markGold: 1, answerChecks: 3, settle: 3, undoSettlement: 1 },
  ...{ changeRate: 1, runPayouts: 2, cancelPayout: 2, sendFile: 1 },
  ...{ bulkDecide: 1, bulkReopen: 1, bulkMove: 1, handOver: 1, edit: 1, merge: 1 },
  ...{ toggleActive: 1, toggleHold: 1, withdrawOwn: 1, erase: 1, compact: 1 },
};

/**
 * Plays a random history through the API and keeps its own plain record of what must be true. The seed fixes the
 * order of the steps. Who is given which check is the server's own secret, and differs from run to run.
 */
export async function startHistory(app, seed, start) {
  const { next, pick } = seeded(seed);
  const { ok } = app.admin;
  const parent = await ok.post('/category', { name: 'Parent', target: 30, rate: 0.1 });
  const categories = [
    parent,
    await ok.post('/category', { name: 'Child', parent_id: parent.id, target: 12 }),
    await ok.post('/category', { name: 'Single', target: 25, rate: 0.35 }),
    await ok.post('/category', { name: 'Untargeted', rate: 1 }),
  ];
  const companies = [
    await ok.post('/admin/companies', { name: 'A' }),
    await ok.post('/admin/companies', { name: 'B' }),
  ];
  const staff = [];
  while (staff.length < 3) staff.push({ ...(await app.addUser('qa')), active: true });
  await ok.put('/admin/policy', { gold_percent: 50, second_review_percent: 100, contributor_page: true });

  const model = {
    now: Date.parse(start),
    clips: [],
    /** The answers to checks, shaped like decided clips. They count only in their reviewer's own figures. */
    answers: [],
    customers: [{ email: 'one@example.com' }, { email: 'two@example.com' }],
    /** The steps that found something to do. */
    played: new Set(),
    /** The name of each merged category, with that of the category that took it over. */
    merged: new Map(),
    addedReason: (await ok.post('/rejection_reasons', { name: 'Contains speech' })).name,
    categories,
    companies,
    staff,
  };
  const steps = {
    ...reviewSteps,
    ...checkSteps,
    ...correctionSteps,
    ...moneySteps,
    ...peopleSteps,
    compact: () => compactRollupsInBatches(app.ctx.db),
  };
  const deck = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  return {
    model,
    async play(count) {
      for (let n = 0; n < count; n++) {
        // Often onto a quarter hour or just before one, where days begin.
        const later = model.now + 1000 + Math.floor(next() * 3 * 3_600_000);
        model.now = pick([
          later,
          Math.ceil(later / 900_000) * 900_000,
          Math.ceil(later / 3_600_000) * 3_600_000 - 1,
        ]);
        app.setTime(model.now);
        const name = pick(deck);
        const random = seeded(Math.floor(next() * 2 ** 31));
        if ((await steps[name]({ model, url: app.url, admin: app.admin, ...random })) !== false)
          model.played.add(name);
      }
    },
  };
}
