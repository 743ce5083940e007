import { sql } from 'drizzle-orm';
import { groupBy, mapValues } from 'es-toolkit';
import { expect, test } from 'vitest';
import { seeded } from '../../server/demo/random.ts';
import { sha256 } from '../support/files.ts';
import { mute, setRegions } from '../support/mute.ts';
import { applyUpdate, download, release, rowsOf } from '../support/releases.ts';
import { copyOf, soundOf, wavOf } from '../support/sounds.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });

const seeds = (process.env.TEST_SEEDS ?? '1,2,3').split(',').map(Number);
const people = ['ann', 'bob', 'cy', 'dee', 'eve', 'fay', undefined];
const categories = ['Doorbell', 'Dog Sounds'];
const hashesOf = (files) => mapValues(files, sha256);
const clipOf = (sound) => soundOf(sound).subarray(0, 24_000);

/** Plays a random history, and keeps its own account of who sent which sound. */
function history(random) {
  const { ok } = app.admin;
  const clips = [];
  const anyClip = (status) =>
    random.pick(clips.filter((clip) => clip.status !== 'withdrawn' && (!status || clip.status === status)));

  async function upload(sound, audio) {
    const contributor = random.pick(people);
    const submission_metadata = { license: random.pick(['CC0', 'CC0', 'CC-BY']) };
    const { id } = await ok.upload({
      audio,
      contributor,
      category: random.pick(categories),
      external_id: `clip-${clips.length}`,
      submission_metadata,
    });
    const clip = { id, sound, audio, contributor, status: 'pending' };
    clips.push(clip);
    if (random.next() < 0.7) await decide(clip);
  }
  async function decide(clip) {
    clip.status = random.next() < 0.8 ? 'approved' : 'rejected';
    await (clip.status === 'approved' ? ok.approve : ok.reject)(clip.id);
  }
  const on = (status, step) => async () => {
    const clip = anyClip(status);
    if (clip) await step(clip);
  };
  const fresh = () => upload(clips.length, wavOf(clipOf(clips.length)));
  const steps = [
    ...[fresh, fresh, fresh],
    on(null, ({ sound, audio }) => upload(sound, audio)),
    on('approved', ({ sound }) => upload(sound, copyOf(clipOf(sound), clips.length))),
    on('pending', decide),
    on('approved', async (clip) => {
      await ok.post(`/submission/${clip.id}/reopen`, { reason: 'Again' });
      await decide(clip);
    }),
    on(null, async (clip) => {
      clip.contributor = random.pick(people);
      await ok.patch(`/submission/${clip.id}`, { contributor: clip.contributor ?? null });
    }),
    on(null, async ({ id }) =>
      ok.patch(`/submission/${id}`, {
        category_id: random.pick((await ok.get('/category')).data.slice(0, 3)).id,
      }),
    ),
    on('approved', ({ id }) =>
      random.next() < 0.7 ? mute(app, id, 0.1, random.pick([0.2, 0.3])) : setRegions(app, id, []),
    ),
    on(null, async (clip) => {
      clip.status = 'withdrawn';
      await ok.post(`/submission/${clip.id}/withdraw`);
    }),
  ];
  return {
    clips,
    async play(count) {
      for (let n = 0; n < count || !anyClip('approved'); n++) await random.pick(steps)();
    },
  };
}

test.each(seeds)(
  'sides stay put and updates add up, in the random history %i',
  async (seed) => {
    const random = seeded(seed);
    const { clips, play } = history(random);
    const [recordingSides, contributorSides] = [new Map(), new Map()];
    /** Each is a copy that someone took of the last release, at some time. */
    let copies = [];
    let leftOutInAll = 0;

    // A history in which no two sides ever met would prove little, so it goes on until they have.
    for (let number = 1; number <= 5 || !leftOutInAll; number++) {
      await play(number === 1 ? 20 : 8);
      const name = `v${number}`;
      const split =
        number === 3
          ? undefined
          : random.pick([
              [40, 30, 30],
              [50, 0, 50],
            ]);
      const { leftOut } = await release(app, name, { split, originals: random.next() < 0.3 });
      const update = number > 1 && (await download(app.admin, name, `v${number - 1}`));
      const whole = await download(app.admin, name);
      for (const copy of copies) expect(hashesOf(applyUpdate(copy, update))).toEqual(hashesOf(whole));

      const rows = rowsOf(whole).map((row) => ({ ...row, ...clips.find(({ id }) => id === row.id) }));
      const approved = clips.filter(({ status }) => status === 'approved');
      expect([...rows, ...leftOut.data].map(({ id }) => id).sort()).toEqual(
        approved.map(({ id }) => id).sort(),
      );
      leftOutInAll += leftOut.total_count;
      for (const { id, contributor, side, path, sha256: stated } of rows) {
        expect(sha256(whole[path])).toBe(stated);
        expect(recordingSides.get(id) ?? side).toBe(side);
        expect(contributorSides.get(contributor) ?? side).toBe(side);
        if (split) recordingSides.set(id, side);
        if (split && contributor) contributorSides.set(contributor, side);
      }

      const sidesAmong = (some) => new Set(some.map(({ side }) => side)).size;
      for (const same of Object.values(groupBy(rows, (row) => row.contributor ?? row.id)))
        expect(sidesAmong(same)).toBe(1);
      for (const same of Object.values(groupBy(rows, (row) => row.original_sha256)))
        expect(sidesAmong(same)).toBe(1);
      const { rows: links } = await app.ctx.db.execute(sql`select submission_id, match_id from duplicates`);
      for (const link of links)
        expect(sidesAmong(rows.filter(({ id }) => Object.values(link).includes(id)))).toBeLessThan(2);

      await play(4);
      copies = [whole, await download(app.admin, name)];
    }
  },
  120_000,
);
