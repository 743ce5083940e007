import { sql } from 'drizzle-orm';
import type { ModelAgreement } from '#contract/api';
import type { RejectionReason } from '#contract/constants';
import type { DateRange } from '#contract/dates';
import { builtInModel, DOUBTED_BELOW } from '#contract/predictions';
import { inRangeSql, queryRows, type Db } from '../../db/index.ts';
import { decidedByListeningSql } from './listened.ts';

const wrongCategory: RejectionReason = 'Wrong category';

/**
 * Compares each model's confidence with what a person found. Other rejections than "Wrong category" say nothing about
 * the category, and are left out.
 */
export function modelAgreement(db: Db, range: DateRange) {
  const query = sql`
    select model, json_build_object('id', id, 'name', name) as category, approved, approved_agreed, misfiled, misfiled_agreed
    from (
      select model, c.category_id,
        count(*) filter (where not misfiled)::int as approved,
        count(*) filter (where not misfiled and confidence >= ${DOUBTED_BELOW})::int as approved_agreed,
        count(*) filter (where misfiled)::int as misfiled,
        count(*) filter (where misfiled and confidence < ${DOUBTED_BELOW})::int as misfiled_agreed
      from (
        select submission_id, coalesce(moved_from, category_id) as category_id,
          decision = 'reject' or moved_from is not null as misfiled
        from reviews r
        where ${decidedByListeningSql} and (decision = 'approve' or reason = ${wrongCategory})
          and ${inRangeSql(sql`reviewed_at`, range) ?? sql`true`}) heard
      join confidences c using (submission_id, category_id) group by 1, 2) counted
    join categories on id = category_id order by model <> ${builtInModel}, model, slug`;
  return queryRows<ModelAgreement>(db, query);
}
