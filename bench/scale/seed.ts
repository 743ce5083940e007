import { sql } from 'drizzle-orm';
import { rejectionReasons } from '#contract/constants';
import { compactRollups } from '../../server/db/rollups/index.ts';

export const REVIEWERS = 50;
const CONTRIBUTORS = 2000;
const CHUNK = 20_000;

/** A repeatable number from 0 to n - 1 for row `i`, unrelated to the one under any other name. */
const draw = (name, n) => `(abs(hashtextextended('${name}' || i, 0)) % ${n})::int`;
const anyOf = (name, list, n) => `(${list})[1 + ${draw(name, n)}]`;
const oneOf = (name, words) => anyOf(name, `array[${words.map((word) => `'${word}'`)}]`, words.length);

/** A few fields that many recordings share, a sentence, an address of its own, and an encoded attachment. */
const metadata = `json_build_object(
  'room', ${oneOf('room', ['kitchen', 'living room', 'hallway', 'street', 'garden', 'garage', 'office', 'bathroom'])},
  'license', ${oneOf('license', ['CC0', 'CC0', 'CC-BY', 'CC-BY-NC'])},
  'recordist', ${oneOf('first', ['José', 'Zoë', 'Amara', 'Wei', 'Søren', 'Priya', 'Tom', 'Inès', 'Kofi', 'Ana'])} || ' ' ||
    ${oneOf('last', ['Muñoz', 'Okafor', 'Chen', 'Müller', 'Patel', 'Smith', 'Dubois', 'Silva', 'Novák', 'Kim'])},
  'distance_m', (1 + ${draw('distance', 10)}) / 2::float8, 'indoors', ${draw('indoors', 2)} = 1,
  'notes', 'Recorded ' || ${oneOf('when', ['at dawn', 'at noon', 'after dinner', 'late at night'])} || ' with ' ||
    ${oneOf('how', ['the window open', 'a fan running', 'traffic outside', 'nobody home', 'light rain'])},
  'source', 'https://example.com/sounds/' || i, 'attachment', noise)`;

/**
 * A year of synthetic work in SQL, through the real triggers: 70% approved, 15% rejected, 3% assigned and 12% pending,
 * each with its metadata, of which 2 kB does not compress, its events and its earnings, and a payout each month.
 */
export async function seed({ db }, count) {
  const run = (text) => db.execute(sql.raw(text));
  await run(`
    insert into users (email, role, is_available, contributes, created_at)
    select 'qa' || n || '@example.com', 'qa', true, false, now() from generate_series(1, ${REVIEWERS}) n union all
    select 'contributor' || n || '@example.com', 'customer', null, true, now() from generate_series(1, ${CONTRIBUTORS}) n`);
  await run(
    `insert into companies (name, slug) select 'Company ' || n, 'company-' || n from generate_series(1, 5) n`,
  );
  await run(`update categories set rate_minor = 25, target = ${count / 10}`);
  await run(`insert into performance_targets (target_type, subject, metric, target_value)
    values ('role', 'qa', 'items_per_day', 50), ('role', 'qa', 'approval_rate', 80)`);
  const reasons = `array[${rejectionReasons.map((reason) => `'${reason}'`)}]`;

  for (let first = 1; first <= count; first += CHUNK) {
    await run(`
      with pools as materialized (
        select array(select id from categories order by slug) as categories, array(select id from companies order by slug) as companies,
          array(select id from users where role = 'qa' order by email) as reviewers,
          array(select id from users where role = 'customer' order by email) as contributors,
          (select string_agg(md5(n::text), '') from generate_series(1, 200) n) as noise),
      plan as materialized (
        select i, gen_random_uuid() as id, gen_random_uuid() as review_id,
          case when ${draw('status', 100)} < 70 then 'approved' when ${draw('status', 100)} < 85 then 'rejected'
            when ${draw('status', 100)} < 88 then 'under_review' else 'pending' end as status,
          ${anyOf('category', 'categories', 12)} as category_id, ${anyOf('company', 'companies', 6)} as company_id,
          ${anyOf('reviewer', 'reviewers', REVIEWERS)} as reviewer_id, ${anyOf('contributor', 'contributors', CONTRIBUTORS)} as contributor_id,
          date_trunc('milliseconds', now() - interval '1 hour' - interval '365 days' * (1 - i::float8 / ${count})) as at,
          0.5 + ${draw('duration', 9500)} / 1000.0 as duration_s, ${anyOf('rate', 'array[16000, 44100, 44100, 48000]', 4)} as sample_rate,
          case when ${draw('silent', 100)} > 0 then -50 + ${draw('loudness', 400)} / 10.0 end as loudness_lufs,
          substr(noise, 1 + ${draw('noise', 4000)}, 2000) as noise
        from generate_series(${first}, ${Math.min(first + CHUNK - 1, count)}) i, pools),
      decided as (select *, at + interval '30 minutes' as decided_at from plan where status in ('approved', 'rejected')),
      s as (
        insert into submissions (id, status, category_id, company_id, contributor_id, assigned_reviewer_id, submitted_at,
          assigned_at, decided_at, ai_confidence, device, flags, duration_s, sample_rate, loudness_lufs)
        select id, status, category_id, company_id, contributor_id, case when status <> 'pending' then reviewer_id end, at,
          case when status <> 'pending' then at end, case when status in ('approved', 'rejected') then at + interval '30 minutes' end,
          ${draw('confidence', 101)} / 100.0, 'Device ' || ${draw('device', 30)},
          case when ${draw('flag', 100)} < 5 then 1 << ${draw('flag', 100)} else 0 end,
          duration_s, sample_rate, loudness_lufs from plan),
      d as (
        insert into submission_details (submission_id, external_id, original_name, free, duration_s, sample_rate, loudness_lufs, channels, peaks)
        select id, 'take-' || i, 'clip-' || i || '.wav', json_build_object('device_info', null, 'submission_metadata', ${metadata}),
          duration_s, sample_rate, loudness_lufs, 1, decode(substr(noise, 1, 800), 'hex') from plan),
      r as (
        insert into reviews (id, submission_id, reviewer_id, category_id, decision, reason, review_ms, reviewed_at)
        select review_id, id, reviewer_id, category_id, case status when 'approved' then 'approve' else 'reject' end,
          case status when 'rejected' then ${anyOf('reason', reasons, 9)} end, 2000 + ${draw('ms', 9000)}, decided_at from decided),
      l as (
        insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
        select decided_at, 'credit', 25, contributor_id, id, category_id, review_id from decided where status = 'approved')
      insert into events (at, type, actor_id, submission_id)
      select at, 'submitted', null, id from plan union all select decided_at, status, reviewer_id, id from decided`);
    await compactRollups(db);
  }

  await run(`
    with made as (
      insert into payouts (contributor_id, amount_minor, status, channel, requested_at)
      select contributor_id, sum(amount_minor), 'COMPLETED', 'file', date_trunc('month', at) + interval '1 month' from ledger
      where at < date_trunc('month', now()) group by 1, 5 returning *),
    logged as (
      insert into events (at, type, user_id, data)
      select requested_at, 'payout_completed', contributor_id, jsonb_build_object('payout_id', id) from made)
    insert into ledger (at, kind, amount_minor, contributor_id, payout_id)
    select requested_at, 'payout', -amount_minor, contributor_id, id from made`);
  await compactRollups(db);
  await run('vacuum full submission_tallies, review_tallies, ledger_tallies, event_tallies');
  await run('vacuum analyze');
}
