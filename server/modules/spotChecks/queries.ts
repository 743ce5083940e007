import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type { ListedSpotCheck, SpotCheck } from '#contract/api';
import { mostBadInLot } from '#contract/spotCheckPlan';
import { badOutcomes } from '#contract/spotChecks';
import {
  displayNameSql,
  idsOf,
  inIds,
  queryRows,
  readPage,
  singleRow,
  type Db,
  type PageParams,
} from '../../db/index.ts';
import { lotMembers, spotChecks, users } from '../../db/schema/index.ts';
import { getLot, sampleSql, withProgress, type Lot } from '../lots/index.ts';

const MOST_FINDINGS = 100;

async function withNames(db: Db, lots: Lot[]): Promise<ListedSpotCheck[]> {
  const ids = lots.flatMap((lot) =>
    [lot.started_by, lot.accepted_by, lot.abandoned_by].flatMap((id) => id ?? []),
  );
  const people = await db
    .select({ id: users.id, name: displayNameSql(users) })
    .from(users)
    .where(inIds(users.id, ids));
  const named = (id: string) => singleRow(people.filter((person) => person.id === id));
  return lots.map((lot) => ({
    ...lot,
    started_by: named(lot.started_by),
    accepted_by: lot.accepted_by ? named(lot.accepted_by) : null,
    abandoned_by: lot.abandoned_by ? named(lot.abandoned_by) : null,
  }));
}

export function listSpotChecks(db: Db, page: PageParams) {
  const isStarted = ne(spotChecks.stage, 'freezing');
  return readPage(db, page, {
    from: sql`spot_checks where ${isStarted}`,
    order: [spotChecks.started_at, spotChecks.id],
    count: (tx) => tx.$count(spotChecks, isStarted),
    async load(tx, ids: string[]) {
      const rows = await tx.select().from(spotChecks).where(inIds(spotChecks.id, ids));
      return withNames(tx, await withProgress(tx, rows));
    },
  });
}

/** Until the whole sample is judged, those that have been are no random sample: reviewers take the oldest first. */
function boundOf({
  size,
  sample_size,
  accept_up_to,
  state,
  judged,
  bad,
  badInRest,
  confidence_percent,
}: Lot) {
  const failedByItsRest = state === 'failed' && bad <= accept_up_to;
  if (judged < sample_size || failedByItsRest) return null;
  const count = Math.max(mostBadInLot(size, sample_size, bad, confidence_percent), bad + badInRest);
  return { count, percent: (100 * count) / size };
}

export async function readSpotCheck(db: Db, id: string): Promise<SpotCheck> {
  const lot = await getLot(db, id);
  const sample = await db
    .select({ id: lotMembers.submission_id })
    .from(lotMembers)
    .where(and(eq(lotMembers.spot_check_id, id), sql`in_sample`))
    .orderBy(lotMembers.submission_id);
  const findings = await queryRows<SpotCheck['findings'][number]>(
    db,
    sql`select id, outcome, reason,
        (select original_name from submission_details where submission_id = sample.id) as original_name,
        (select json_build_object('id', id, 'name', name) from categories where id = sample.category_id) as category
      from (${sampleSql([id])}) sample where ${inArray(sql`outcome`, [...badOutcomes, 'unheard'])}
      order by outcome = 'unheard', outcome, id limit ${MOST_FINDINGS}`,
  );
  return {
    ...singleRow(await withNames(db, [lot])),
    sample_ids: idsOf(sample),
    bound: boundOf(lot),
    findings,
  };
}
