import { rejectionReasons } from '../../contract/constants.ts';
import { seeded } from '../../server/demo/random.ts';
import { foldTallies } from '../../server/modules/tallies/index.ts';

/** Plays a random history through the API and keeps its own plain record of what must be true. */
export async function startHistory(app, seed, start) {
  const { next, pick } = seeded(seed);
  const { ok } = app.admin;
  const parent = await ok.post('/category', { name: 'Parent', target: 30, rate: 0.1 });
  const categories = [
    parent,
    await ok.post('/category', { name: 'Child', parent_id: parent.id, target: 12 }),
    await ok.post('/category', { name: 'Single', target: 25, rate: 0.35 }),
    await ok.post('/category', { name: 'Untargeted' }),
  ];
  const companies = [
    await ok.post('/admin/companies', { name: 'A' }),
    await ok.post('/admin/companies', { name: 'B' }),
  ];
  const staff = [];
  while (staff.length < 3) staff.push({ ...(await app.addUser('qa')), active: true });

  const model = { now: Date.parse(start), clips: [], categories, companies, staff };
  const open = () => model.clips.filter((clip) => !clip.review);
  const some = () => open().filter(() => next() < 0.4);

  let lastDecision;
  const steps = {
    async upload() {
      const clip = {
        category: pick(categories).id,
        company: pick([...companies, undefined])?.id,
        contributor: pick(['one@example.com', 'two@example.com', staff[0].email, undefined]),
        ai_confidence: pick([undefined, 0, 0.29, 0.3, 0.58, 0.7, 0.95, 1]),
        device_info: pick(['Pixel', 'iPhone', undefined]),
        submitted_at: new Date(model.now - pick([0, 0, next() * 3e8])).toISOString(),
      };
      model.clips.push({ ...clip, id: (await ok.upload(clip)).id });
    },
    async assign() {
      const [clips, reviewer] = [some(), pick(staff)];
      if (clips.length)
        await ok.assign(
          clips.map(({ id }) => id),
          reviewer,
        );
      for (const clip of clips)
        if (reviewer.active && clip.contributor !== reviewer.email) clip.holder = reviewer;
    },
    async unassign() {
      const clips = some();
      if (clips.length)
        await ok.assign(
          clips.map(({ id }) => id),
          null,
        );
      for (const clip of clips) clip.holder = undefined;
    },
    async decide() {
      const clip = pick(open().filter(({ holder }) => holder || next() < 0.2));
      if (!clip) return;
      const by = clip.holder ?? app.admin;
      const verdict = {
        reason: next() < 0.35 ? pick(rejectionReasons, 2) : null,
        review_ms: pick([null, 1500, 4000, 12_345]),
      };
      const { id } = await by.ok[verdict.reason ? 'reject' : 'approve'](clip.id, verdict);
      lastDecision = { id, clip, by };
      clip.review = { ...verdict, by: by.id, at: model.now };
    },
    async undo() {
      const { id, clip, by } = lastDecision ?? {};
      if (!clip?.review || by.active === false) return;
      await by.ok.post(`/review/${id}/undo`);
      clip.review = undefined;
    },
    async reopen() {
      const clip = pick(model.clips.filter(({ review }) => review));
      if (!clip) return;
      await ok.post(`/submission/${clip.id}/reopen`, { reason: 'Again' });
      clip.review = clip.holder = undefined;
    },
    async toggleActive() {
      const person = pick(staff);
      await (person.active
        ? ok.delete(`/admin/users/${person.id}`)
        : ok.post(`/admin/users/${person.id}/restore`));
      person.active = !person.active;
      for (const clip of open()) if (clip.holder === person) clip.holder = undefined;
    },
    fold: () => foldTallies(app.ctx.db),
  };
  const weights = {
    upload: 8,
    assign: 4,
    decide: 9,
    undo: 1,
    reopen: 1,
    unassign: 1,
    toggleActive: 1,
    fold: 1,
  };
  const deck = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(steps[name]));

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
        await pick(deck)();
      }
    },
  };
}
