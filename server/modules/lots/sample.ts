import { sql } from 'drizzle-orm';
import { allowedBad } from '#contract/spotCheckPlan';
import { countBad, sampleOutcomes, type SampleOutcome, type SpotCheckState } from '#contract/spotChecks';
import { inIds, queryRow, queryRows, type Db } from '../../db/index.ts';
import type { SpotCheckRow } from '../../db/schema/index.ts';
import { decidedByListeningSql } from '../predictions/index.ts';

// What a sample has found is read from the decisions that stand, so every undo, reopening and settlement is followed.

/** Selects the samples of these spot checks, with what has become of each recording. */
export const sampleSql = (spotCheckIds: string[]) => sql`
  select m.spot_check_id, s.id, s.category_id, r.reason,
    case when s.withdrawn_at is not null then 'withdrawn'
      when s.category_id <> m.category_id then 'moved'
      when s.status = 'pending' then 'unassigned'
      when s.status = 'under_review' then 'assigned'
      when not ${decidedByListeningSql} then 'unheard'
      when r.decision = 'approve' then 'good'
      else 'rejected' end as outcome
  from lot_members m join submissions s on s.id = m.submission_id
  left join reviews r on r.submission_id = s.id and r.revoked_at is null
  where m.in_sample and ${inIds(sql`m.spot_check_id`, spotCheckIds)}`;

type Outcomes = Record<SampleOutcome, number>;

/** A lot fails as soon as too many are bad, but passes only once all of its sample has been judged. */
function progressOf(row: SpotCheckRow, outcomes: Outcomes) {
  const { stage, sample_size, accept_up_to, bad_when_accepted } = row;
  const bad = bad_when_accepted ?? countBad(outcomes);
  const judged = bad_when_accepted === null ? bad + outcomes.good : sample_size;
  function state(): SpotCheckState {
    if (stage !== 'open') return stage === 'freezing' ? 'sampling' : stage;
    if (bad > accept_up_to) return 'failed';
    return judged === sample_size ? 'passed' : 'sampling';
  }
  return { ...row, outcomes, bad, judged, badInRest: 0, state: state() };
}
export type Lot = ReturnType<typeof progressOf>;

/** Adds to each spot check what its sample has found, and the state that follows. */
export async function withProgress(db: Db, rows: SpotCheckRow[]): Promise<Lot[]> {
  if (!rows.length) return [];
  const counts = await queryRows<{ spot_check_id: string; outcome: SampleOutcome; n: number }>(
    db,
    sql`select spot_check_id, outcome, count(*)::int as n from (${sampleSql(rows.map(({ id }) => id))}) sample group by 1, 2`,
  );
  return rows.map((row) => {
    const outcomes = Object.fromEntries(sampleOutcomes.map((outcome) => [outcome, 0])) as Outcomes;
    for (const { spot_check_id, outcome, n } of counts) if (spot_check_id === row.id) outcomes[outcome] = n;
    return progressOf(row, outcomes);
  });
}

/**
 * People can hear some of the rest too, as when a lot failed until an undo. If they have found more bad recordings than
 * were promised, the lot has failed whatever its sample says. This reads the whole lot, so assignment does without it.
 */
export async function withBadInRest(db: Db, lot: Lot): Promise<Lot> {
  if (lot.state !== 'passed') return lot;
  const query = sql`select count(*)::int as "badInRest" from lot_members m join reviews r using (submission_id)
    where m.spot_check_id = ${lot.id} and not m.in_sample and ${decidedByListeningSql}
      and (r.decision = 'reject' or r.moved_from is not null)`;
  const { badInRest } = await queryRow<{ badInRest: number }>(db, query);
  const breaksPromise = lot.bad + badInRest > allowedBad(lot.size, lot.max_bad_percent);
  return { ...lot, badInRest, state: breaksPromise ? 'failed' : 'passed' };
}
