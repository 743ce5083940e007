import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useApp } from '../support/useApp.ts';

const app = useApp();

const MINUTE = 60_000;
const iso = (time) => new Date(time).toISOString();

// On and beside the edges of days and quarter hours, and their middles, where a span is rounded the other way.
const instants = fc
  .tuple(fc.nat(3), fc.constantFrom(0, 3, 7.5, 15, 300, 720, 725, 1432.5, 1438), fc.constantFrom(-1, 0, 1))
  .map(([day, minutes, ms]) => Date.UTC(2026, 2, 1 + day) + minutes * MINUTE + ms);

test('counts between any two instants equal a recount', async () => {
  const times = fc.sample(instants, { seed: 4, numRuns: 40 }).sort((a, b) => a - b);
  for (const time of times) {
    app.setTime(time);
    await app.admin.ok.reject((await app.admin.ok.upload()).id);
  }
  const bounds = fc.tuple(instants, instants).map((pair) => pair.sort((a, b) => a - b));
  const property = fc.asyncProperty(bounds, async ([from, to]) => {
    const dates = `start_date=${iso(from)}&end_date=${iso(to)}`;
    const total = async (path) => (await app.admin.ok.get(`${path}&limit=1`)).total_count;
    const sum = async (path, key) => (await app.admin.ok.get(path)).data.reduce((n, row) => n + row[key], 0);
    const counts = [
      await total(`/submission/all?${dates}`),
      await total(`/submission/all?${dates}&status=rejected`),
      await total(`/submission/reviews?${dates}`),
      await total(`/admin/events?${dates}&type=rejected`),
      await sum(`/analytics/admin/rejection_reasons?${dates}`, 'count'),
      await sum(`/analytics/admin/team_stats?date_from=${iso(from)}&date_to=${iso(to)}`, 'reviewed_items'),
    ];
    expect(counts).toEqual(counts.map(() => times.filter((time) => from <= time && time <= to).length));
  });
  await fc.assert(property, { seed: 5, numRuns: 120 });
});
