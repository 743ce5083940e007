import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { useApp } from '../support/useApp.ts';

describe('filters', () => {
  const app = useApp();
  const idsAt = async (path, zone = 'UTC') => {
    const { data, total_count } = await app.admin.in(zone).ok.get(path);
    expect(total_count).toBe(data.length);
    return data.map((row) => row.submission_id ?? row.id);
  };

  test('a review at 2026-11-02T04:30Z falls on 1 November in New York, a day of 25 hours', async () => {
    const [first, last, next] = await app.clips(3);
    for (const [id, time] of [
      [first, '2026-11-01T04:00Z'],
      [last, '2026-11-02T04:30Z'],
      [next, '2026-11-02T05:00Z'],
    ]) {
      app.setTime(time);
      await app.admin.ok.approve(id);
    }
    const firstOfNovember = '/submission/reviews/?start_date=2026-11-01&end_date=2026-11-01';
    expect(await idsAt(firstOfNovember, 'America/New_York')).toEqual([last, first]);
    expect(await idsAt(firstOfNovember)).toEqual([first]);
    expect(await idsAt('/submission/reviews/?date_filter=yesterday', 'America/New_York')).toEqual([
      last,
      first,
    ]);
    expect(await idsAt(`${firstOfNovember}&date_filter=today`, 'America/New_York')).toEqual([last, first]);
  });

  test('a parent category includes its children', async () => {
    const parent = await app.admin.ok.post('/category/', { name: 'Weather' });
    const child = await app.admin.ok.post('/category/', { name: 'Rain', parent_id: parent.id });
    await app.admin.ok.post('/category/', { name: 'Drizzle', parent_id: child.id });
    const [id] = await app.clips(1, { category: 'drizzle' });
    await app.admin.ok.reject(id);
    expect(await idsAt(`/submission/all?category_id=${parent.id}&status=`)).toEqual([id]);
    expect(await idsAt(`/submission/reviews?category_id=${parent.id}&decision=reject`)).toEqual([id]);
    expect(await idsAt(`/submission/all?category_id=${parent.id}&subcategories=false`)).toEqual([]);
  });

  test('search takes an id prefix, part of a file name, or a contributor, all as plain text', async () => {
    const [rain] = await app.clips(1, { name: '50% + rain_.wav', contributor: "O'Brien" });
    const [cafe] = await app.clips(1, { name: 'CAFÉ.wav'.normalize('NFD') });
    for (const [q, ids] of [
      [rain.slice(0, 8).toUpperCase(), [rain]],
      [rain.slice(0, 11), [rain]],
      ['%', [rain]],
      ['_', [rain]],
      ["o'br", [rain]],
      ['café', [cafe]],
      ['café'.normalize('NFD'), [cafe]],
      ['\\', []],
    ])
      expect(await idsAt(`/submission/all?q=${encodeURIComponent(q)}`)).toEqual(ids);
  });

  test.each([
    ['start_date=2026-05-02&end_date=2026-05-01', 'start_date'],
    ['start_date=2026-13-01', 'start_date'],
    ['date_filter=someday', 'date_filter'],
    ['status=lost', 'status'],
    ['skip=-1', 'skip'],
    ['limit=0', 'limit'],
    ['category_id=7', 'category_id'],
    ['q=%00', 'q'],
  ])('%s is 422', async (query, field) => {
    const { status, body } = await app.admin.get(`/submission/all?${query}`);
    expect([status, body.detail[0].loc]).toEqual([422, ['query', field]]);
  });

  test('an unknown zone, broken JSON and an unknown path each get a detail', async () => {
    expect((await app.admin.in('Mars/Olympus').get('/submission/all')).body.detail[0].msg).toContain(
      'Mars/Olympus',
    );
    const post = (path, body) =>
      fetch(`${app.url}/api/v1${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${app.admin.token}`, 'content-type': 'application/json' },
        body,
      });
    expect((await (await post('/category', '{')).json()).detail[0].msg).toBe('The body is not valid JSON.');
    expect((await post('/auth/sync', '')).status).toBe(200);
    expect((await app.admin.get('/nothing')).body).toEqual({ detail: 'Not found.' });
    expect((await app.admin.get('/submission/%zz')).body.detail).toBeTypeOf('string');
  });
});

describe('paging', () => {
  const app = useApp();

  test('5,000 rows with one timestamp: no page repeats or skips one, from either end', async () => {
    await app.clips(1);
    await app.ctx.db.execute(sql`
      with copies as (
        insert into submissions (status, category_id, submitted_at, device, flags)
        select status, category_id, submitted_at, device, flags from submissions, generate_series(2, 5000) returning id)
      insert into submission_details (submission_id, original_name, free, duration_s, sample_rate, channels, peaks)
      select id, original_name, free, duration_s, sample_rate, channels, peaks from copies, submission_details`);

    for (const [order, limit, until] of [
      ['desc', 20, 1000],
      ['asc', 333, 5000],
      ['desc', 333, 5000],
    ]) {
      const ids = [];
      while (ids.length < until) {
        const page = await app.admin.ok.get(
          `/submission/all?sort_order=${order}&limit=${limit}&skip=${ids.length}`,
        );
        expect(page.total_count).toBe(5000);
        ids.push(...page.data.map(({ id }) => id));
      }
      expect(new Set(ids).size).toBe(until);
      expect(ids).toEqual(order === 'asc' ? ids.toSorted() : ids.toSorted().reverse());
    }
    // A late page is read from the end, where the recordings without a score must still come last.
    await app.ctx.db.execute(
      sql`update submissions set ai_confidence = 0.5 where id in (select id from submissions limit 4998)`,
    );
    for (const order of ['asc', 'desc']) {
      const { data } = await app.admin.ok.get(
        `/submission/all?sort=ai_confidence&sort_order=${order}&skip=4997`,
      );
      expect(data.map((row) => row.ai_confidence)).toEqual([0.5, null, null]);
    }
    expect(await app.admin.ok.get('/submission/all?skip=9000')).toEqual({ data: [], total_count: 5000 });
    expect((await app.admin.ok.get('/submission/all?limit=99999')).data).toHaveLength(1000);
  });
});
