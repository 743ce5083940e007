import { sql } from 'drizzle-orm';
import type { DeliveryProblem } from '#contract/api';
import { queryRow, queryRows, type Db, type PageParams } from '../../db/index.ts';

/**
 * Says why the item `i` did not become a recording. The earlier copy of a repeat is looked up now and not stored, so
 * that its name goes when it is withdrawn.
 */
export const messageSql = sql`coalesce(i.message, case when i.outcome = 'repeat' then (
    select case when s.withdrawn_at is not null then 'The same audio came before, and has been withdrawn.'
      when first.file is null then 'The same audio came before, as "' || original_name || '".'
      else 'The same audio came before, as "' || first.file || '" in the delivery "' || d.name || '".' end
    from submissions s join submission_details details on details.submission_id = s.id
      left join delivery_items first on first.submission_id = s.id and first.outcome = 'imported'
      left join deliveries d on d.id = first.delivery_id
    where s.id = i.submission_id) end, '')`;

export async function listProblems(
  db: Db,
  id: string,
  { skip, limit, kind }: PageParams & { kind?: DeliveryProblem['kind'] },
) {
  const outcomes = kind ? sql`outcome = ${kind}` : sql`outcome not in ('waiting', 'imported')`;
  const from = sql`delivery_items i where delivery_id = ${id} and ${outcomes}`;
  const page = sql`select position as id, outcome as kind, line, file, ${messageSql} as message, submission_id
    from (select * from ${from} order by position offset ${skip} limit ${limit}) i order by position`;
  const { n } = await queryRow<{ n: number }>(db, sql`select count(*)::int as n from ${from}`);
  return { data: await queryRows<DeliveryProblem>(db, page), total_count: n };
}
