import { countBy, groupBy, partition, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { sides } from '#contract/releases';
import { seeded } from '../../server/demo/random.ts';
import { creditFor } from '../../server/modules/releases/credit.ts';
import { placeCandidates } from '../../server/modules/releases/sides/place.ts';

const nothingKnown = () => ({ contributorSides: new Map(), links: [] });

test.each(range(1, 6))('each label comes within three points of the shares, with seed %i', async (seed) => {
  const random = seeded(seed);
  const candidates = range(2000).map((n) => ({
    id: `r${n}`,
    contributor_id: random.pick(range(60).map(String), 2),
    label: random.pick(['a', 'b', 'c', 'd'], 1.5),
    side: null,
  }));
  await placeCandidates(candidates, nothingKnown(), [80, 10, 10]);
  for (const ofLabel of Object.values(groupBy(candidates, ({ label }) => label))) {
    const counts = countBy(ofLabel, ({ side }) => side);
    for (const side of ['validation', 'test'])
      expect(Math.abs(counts[side] / ofLabel.length - 0.1)).toBeLessThan(0.03);
  }
});

test.each(range(1, 6))(
  'small contributors fill the small sides, though a large one has every label, with seed %i',
  async (seed) => {
    const random = seeded(seed);
    const labels = range(12).map(String);
    const large = [...labels, ...labels, ...labels, ...labels];
    // Each of twelve pairs has every label once, so two pairs would be a tenth of each label.
    const pairs = range(12).flatMap(() => partition(labels, () => random.next() < 0.5));
    const candidates = [large, large, ...pairs].flatMap((own, person) =>
      own.map((label, n) => ({ id: `r${person}-${n}`, contributor_id: `p${person}`, label, side: null })),
    );
    await placeCandidates(candidates, nothingKnown(), [80, 10, 10]);
    for (const side of ['validation', 'test']) {
      const there = candidates.filter((candidate) => candidate.side === side);
      expect(new Set(there.map(({ label }) => label)).size).toBe(12);
      expect(Math.abs(there.length / candidates.length - 0.1)).toBeLessThan(0.03);
    }
  },
);

test('recordings with no contributor fill the gaps that earlier releases left', async () => {
  const candidates = range(100).map((n) => ({
    id: `r${n}`,
    contributor_id: null,
    label: 'a',
    side: n < 70 ? 'train' : null,
  }));
  await placeCandidates(candidates, nothingKnown(), [80, 10, 10]);
  expect(countBy(candidates, ({ side }) => side)).toEqual({ train: 80, validation: 10, test: 10 });
});

test('whatever is linked to whatever, nothing moves and no two sides are tied', async () => {
  const random = seeded(7);
  const anySide = () => (random.next() < 0.3 ? random.pick(sides) : null);
  for (let round = 0; round < 300; round++) {
    const people = ['p0', 'p1', 'p2', 'p3', 'p4', 'p5'];
    const contributorSides = new Map(people.map((person) => [person, anySide()]).filter(([, side]) => side));
    const all = range(16).map((n) => ({
      id: `r${n}`,
      contributor_id: random.pick([...people, null]),
      label: random.pick(['a', 'b']),
      side: anySide(),
    }));
    const pairs = range(8).map(() => [random.pick(all), random.pick(all)]);
    const links = pairs.map(([a, b]) => ({ a: a.id, b: b.id, a_side: a.side, b_side: b.side }));
    const candidates = all.filter(() => random.next() < 0.8).map((each) => ({ ...each, before: each.side }));
    await placeCandidates(candidates, { contributorSides, links }, [60, 20, 20]);

    const kept = candidates.filter(({ side }) => side);
    expect(candidates.filter(({ side, left_out }) => !side === !left_out)).toEqual([]);
    expect(kept.filter(({ side, before }) => before && before !== side)).toEqual([]);
    const sideOf = new Map(contributorSides);
    for (const { id, contributor_id, side } of kept) {
      expect(sideOf.get(contributor_id) ?? side).toBe(side);
      sideOf.set(contributor_id ?? id, side).set(id, side);
    }
    for (const { a, b } of links)
      if (sideOf.has(a) && sideOf.has(b)) expect(sideOf.get(a)).toBe(sideOf.get(b));
    const linked = new Set(links.flatMap(({ a, b }) => [a, b]));
    expect(candidates.filter(({ id, before, left_out }) => left_out && !before && !linked.has(id))).toEqual(
      [],
    );
  }
});

test.each([
  [
    true,
    [
      'CC-BY',
      'cc by-sa 4.0',
      'CC_BY_NC',
      'BY-NC',
      'Attribution 4.0 International',
      'http://creativecommons.org/licenses/by/3.0/',
      'CC-Sampling+',
      'ODC-By',
      'MIT',
    ],
  ],
  [
    false,
    ['', 'CC0', 'CC0-1.0', 'Public domain', 'Owned by Acme', 'No attribution needed', 'MIT-0', 'Limited'],
  ],
])('credit is %s for these licences', (asks, licenses) => {
  const free = { device_info: null, submission_metadata: {} };
  expect(licenses.filter((license) => !!creditFor(license, free, 'ann') !== asks)).toEqual([]);
});
