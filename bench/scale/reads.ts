import { sql } from 'drizzle-orm';
import { lists, reports } from './questions.ts';
import { fixed, guide, must, quantile, timed } from './report.ts';
import { call } from './site.ts';

const REQUESTS = 40;
/** No request over HTTP can be ten times faster than plain SQL that is quicker than this. */
const QUICK_SQL_MS = 20;
const canonical = (rows) =>
  rows
    .filter((row) => Number(row.at(-1)))
    .map(String)
    .sort()
    .join('\n');

/** The plain SQL of each question, timed in this process, and the ids that the questions name. */
export const prepare = (site, count) =>
  site.open(async ({ db }, run) => {
    const reviewerToken = await run('makeToken', {
      email: 'qa1@example.com',
      name: 'Benchmark',
      scope: 'full',
    });
    const one = async (query) => Object.values((await db.execute(sql.raw(query))).rows[0])[0];
    const ids = {
      submission: await one('select id from submissions order by id desc limit 1'),
      category: await one('select id from categories order by slug limit 1'),
      company: await one('select id from companies order by slug limit 1'),
      reviewer: await one(`select id from users where email = 'qa1@example.com'`),
      contributor: await one(`select id from users where email = 'contributor1@example.com'`),
      payout: await one('select id from payouts order by id limit 1'),
      reviews: await one('select count(*)::int from reviews'),
      weekAgo: new Date(Date.now() - 7 * 86_400_000).toISOString(),
      monthAgo: new Date(Date.now() - 29 * 86_400_000).toISOString().slice(0, 10),
    };
    const questions = { ...lists(ids, count), ...reports(ids) };
    for (const question of Object.values(questions)) {
      const query = sql.raw(
        `select json_agg(plain) as rows from (${question.plain}) plain (a${question.read ? ', b' : ''})`,
      );
      const runs = [];
      while (runs.length < (question.slow ? 1 : 3)) runs.push(await timed(() => db.execute(query)));
      question.plainMs = quantile(
        runs.map(({ ms }) => ms),
        0.5,
      );
      question.expected = canonical(runs[0].result.rows[0].rows.map(Object.values));
    }
    return { questions, reviewerToken };
  });

/** Asks each server in turn, so that whatever else the machine does falls on them alike. */
export async function measure(servers) {
  for (const name of Object.keys(servers[0].questions)) {
    const times = servers.map(() => []);
    for (let n = -10; n < REQUESTS; n++)
      for (const [index, { url, site, questions, reviewerToken }] of servers.entries()) {
        const question = questions[name];
        const { ms, result } = await timed(() =>
          call(url, question.asReviewer ? reviewerToken : site.token, question.path),
        );
        if (n >= 0) times[index].push(ms);
        question.equal = canonical(question.read?.(result) ?? [[result.total_count]]) === question.expected;
      }
    for (const [index, { questions }] of servers.entries())
      Object.assign(questions[name], {
        median: quantile(times[index], 0.5),
        p95: quantile(times[index], 0.95),
      });
  }
}

export function judge({ small, large, embedded }) {
  const names = Object.keys(large ?? embedded);
  const cell = (question) => (question ? `${fixed(question.median)} / ${fixed(question.p95)}` : '-');
  const growth = (name) => large[name].median / small[name].median;
  console.log(
    '\n| ms, median / p95 | PostgreSQL, small | PostgreSQL, large | Growth | Plain SQL, large | Embedded |\n|---|---|---|---|---|---|',
  );
  for (const name of names) {
    const against = large ? `${fixed(growth(name), 2)} | ${fixed(large[name].plainMs)}` : '- | -';
    console.log(
      `| ${name} | ${cell(small?.[name])} | ${cell(large?.[name])} | ${against} | ${cell(embedded?.[name])} |`,
    );
  }
  const all = (claim, check, holds) => {
    const missed = names.filter((name) => !holds(name));
    check(!missed.length, `${claim}${missed.length ? `, but for: ${missed.join('; ')}` : ''}`);
  };
  all('every figure equals the plain SQL', must, (name) =>
    [small, large, embedded].every((set) => !set || set[name].equal),
  );
  for (const [label, set] of Object.entries({ large, embedded }))
    if (set)
      all(
        `${label}: p95 under 100 ms, or 500 ms where exempt`,
        guide,
        (name) => set[name].p95 < (set[name].exempt ? 500 : 100),
      );
  if (!large) return;
  all(
    'ten times the rows takes at most twice the time',
    must,
    (name) => large[name].exempt || growth(name) <= 2,
  );
  const isFastEnough = ({ plainMs, median }) =>
    median <= (plainMs < QUICK_SQL_MS ? QUICK_SQL_MS : plainMs / 10);
  all(
    `each report is 10 times faster than a plain GROUP BY, or within ${QUICK_SQL_MS} ms where the GROUP BY is`,
    must,
    (name) => !large[name].read || isFastEnough(large[name]),
  );
}
