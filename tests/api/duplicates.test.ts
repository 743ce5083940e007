import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { afterChime, copyOf, soundOf, wavOf } from '../support/sounds.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();

const send = (audio, fields) => app.admin.ok.upload({ audio, name: `${crypto.randomUUID()}.wav`, ...fields });
const matchesOf = async ({ id }) => (await app.admin.ok.get(`/submission/${id}`)).analysis.duplicates;
const withdraw = ({ id }) => app.admin.ok.post(`/submission/${id}/withdraw`);

/** Adds `count` submissions that have this one's fingerprint, far sooner than uploads would. */
const multiply = ({ id }, count) =>
  app.ctx.db.execute(sql`
    with added as (
      insert into submissions (status, category_id, submitted_at, device, flags)
      select status, category_id, submitted_at, device, 0 from submissions, generate_series(1, ${count}::int)
      where id = ${id} returning id)
    insert into fingerprints (submission_id, keys, data)
    select added.id, keys, data from added, fingerprints where submission_id = ${id}`);

test.each([
  ['identical', 100, (samples) => wavOf(samples)],
  ['similar', 101, copyOf],
])(
  'when the first ten are erased, later %s copies still match the earliest left',
  async (kind, seed, fileOf) => {
    const samples = soundOf(seed, 'dog-sounds');
    const sent = [];
    for (let n = 0; n < 22; n++)
      sent.push(
        await send(fileOf(samples, n), {
          contributor: `${kind}-${n < 10 ? 'first' : n}@example.com`,
          // What counts is the order of arrival, and not the time that a sender states.
          submitted_at: new Date(Date.UTC(2026, 0, 30 - n)).toISOString(),
        }),
      );
    await app.admin.ok.post(`/admin/contributors/${sent[0].contributor.id}/erase`);

    /** Only the earliest is not flagged, and every other matches only those that came before it. */
    async function expectAllButFirstFlagged(left) {
      for (const [index, { id }] of left.entries()) {
        const { flags, analysis } = await app.admin.ok.get(`/submission/${id}`);
        expect([flags.includes('duplicate'), analysis.duplicates.length > 0]).toEqual([index > 0, index > 0]);
        for (const match of analysis.duplicates)
          expect(left.slice(0, index).map(({ id }) => ({ submission_id: id, kind }))).toContainEqual(match);
      }
    }
    await expectAllButFirstFlagged(sent.slice(10));
    await withdraw(sent[10]);
    await expectAllButFirstFlagged(sent.slice(11));
  },
);

test('copies that matched only erased recordings are compared with one another', async () => {
  const samples = soundOf(102, 'dog-sounds');
  const crowd = [];
  for (let n = 0; n < 10; n++) crowd.push(await send(wavOf(samples), { contributor: 'crowd@example.com' }));
  const altered = await send(copyOf(samples));
  const identical = await send(wavOf(samples));
  await app.admin.ok.post(`/admin/contributors/${crowd[0].contributor.id}/erase`);
  expect([await matchesOf(altered), await matchesOf(identical)]).toEqual([
    [],
    [{ submission_id: altered.id, kind: 'similar' }],
  ]);
});

test('two sounds that were joined only by a withdrawn recording are not duplicates of each other', async () => {
  const [bark, knock] = [soundOf(103, 'dog-sounds'), soundOf(104, 'cat-sounds')];
  const both = await send(wavOf(Float32Array.from([...bark, ...knock])));
  const halves = [await send(wavOf(bark)), await send(wavOf(knock))];
  expect(halves.map(({ flags }) => flags)).toEqual([['duplicate'], ['duplicate']]);
  await withdraw(both);
  for (const { id } of halves) expect((await app.admin.ok.get(`/submission/${id}`)).flags).toEqual([]);
});

test('a chime at the start of 1,100 recordings does not hide the original of a copy', async () => {
  for (let seed = 0; seed < 11; seed++) await multiply(await send(wavOf(afterChime(soundOf(seed)))), 99);
  for (let seed = 20; seed < 30; seed++) {
    const samples = afterChime(soundOf(seed));
    const original = await send(wavOf(samples));
    expect(await matchesOf(await send(copyOf(samples))), `seed ${seed}`).toContainEqual({
      submission_id: original.id,
      kind: 'similar',
    });
  }
});

test('a sound that was sent 1,100 times is still found', async () => {
  const samples = soundOf(105, 'dog-sounds');
  await multiply(await send(wavOf(samples)), 1099);
  expect(await matchesOf(await send(copyOf(samples)))).toHaveLength(10);
});
