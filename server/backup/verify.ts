import { sql } from 'drizzle-orm';
import type { Context, Progress } from '../context.ts';
import { queryRows } from '../db/index.ts';
import { allRollups } from '../db/rollups/index.ts';
import { withTempDir } from '../files/tempFiles.ts';
import { damageReport, storedFiles } from './storedFiles.ts';

const LISTED = 1000;

// Each rule selects a message for every row that breaks it. It is one statement, so it sees the data at one moment.
const rules = [
  sql`select 'Submission ' || id || ' has no original.' from submissions s
    where withdrawn_at is null and not exists (select from files where submission_id = s.id and kind = 'original')`,
  sql`select 'Submission ' || s.id || ' is ' || status || ', which its reviews do not say.'
    from submissions s left join reviews r on r.submission_id = s.id and revoked_at is null
    where decision is distinct from case status when 'approved' then 'approve' when 'rejected' then 'reject' end`,
  // A decision that stands has no reversal, unless its own contributor has withdrawn the recording.
  sql`select 'The ledger is wrong for review ' || r.id || ' of submission ' || r.submission_id || '.'
    from ledger l join reviews r on r.id = review_id join submissions s on s.id = r.submission_id
    group by r.id having r.decision <> 'approve' or case
      when r.revoked_at is null then bool_or(l.contributor_id is distinct from s.contributor_id)
        or bool_or(kind <> 'credit') and (sum(amount_minor) <> 0 or bool_or(s.withdrawn_at is null))
      else sum(amount_minor) <> 0 or count(distinct l.contributor_id) > 1 end`,
  sql`select 'Submission ' || s.id || ' is not in the category of its decision.'
    from submissions s join reviews r on r.submission_id = s.id and revoked_at is null where r.category_id <> s.category_id`,
  sql`select 'A search or a filter would miss submission ' || s.id || '.'
    from submissions s join submission_details d on d.submission_id = s.id left join submission_search using (submission_id)
    where (s.duration_s, s.sample_rate, s.loudness_lufs, file_name)
      is distinct from (d.duration_s, d.sample_rate, d.loudness_lufs, fold_text(original_name))`,
  sql`select 'Payout ' || p.id || ' does not match its ledger entry.' from payouts p left join ledger l on l.payout_id = p.id
    group by p.id having bool_or((abs(l.amount_minor), l.contributor_id) is distinct from (p.amount_minor, p.contributor_id))
      or sum(l.amount_minor) <> case when p.cancelled_at is null then -p.amount_minor else 0 end`,
  // A payment confirmed after a restore is entered by its amount, so its contributor's lines cannot add up.
  sql`select 'Payout ' || p.id || ' is not the sum of what it pays for.'
    from payouts p left join payout_lines on payout_lines.payout_id = p.id left join ledger l on l.id = entry_id
    where p.contributor_id not in (select contributor_id from payouts where status = 'COMPLETED' and channel is null)
    group by p.id having coalesce(sum(l.amount_minor), 0) <> p.amount_minor`,
  ...allRollups.flatMap(({ table, rollupTable, counted, measures, groupings }) =>
    Object.entries(measures).map(
      ([
        name,
        value,
      ]) => sql`select ${`The rollup of ${table} (${name}) is wrong in the grouping `} || cut || '.'
        from unnest(${sql.param(Object.values(groupings).flatMap((grain) => Object.keys(grain)))}::text[]) cut
        left join ${sql.identifier(rollupTable)} using (cut) group by cut
        having coalesce(sum(${sql.identifier(name)}), 0) <> (select coalesce(sum(${value}), 0) from ${sql.identifier(table)} where ${counted})`,
    ),
  ),
];

/** Reads every stored file against its hash, and checks the ledger, the rollups and the search table. It changes nothing. */
export const verify = (ctx: Context, progress: Progress) =>
  withTempDir(ctx.tempRoot, async (temp) => {
    const problems: string[] = [];
    for (const rule of rules) {
      const query = sql`select line from (${rule}) rule (line) limit ${LISTED}`;
      const broken = await queryRows<{ line: string }>(ctx.db, query);
      problems.push(...broken.map(({ line }) => line));
    }
    let files = 0;
    for await (const { sha256, content } of storedFiles(ctx, ctx.db, temp, progress)) {
      files += 1;
      if (typeof content === 'string') problems.push(...(await damageReport(ctx, sha256, content)));
    }
    return { files, problems };
  });
