import { eq, inArray, or, sql } from 'drizzle-orm';
import { idsOf, inIds, queryRows, type Db } from '../../db/index.ts';
import { lotMembers, spotChecks } from '../../db/schema/index.ts';
import { withProgress } from './sample.ts';

// While a spot check is under way, the undecided recordings outside its sample are held. They stay `pending`, but
// assignment, self-feeding and bulk actions pass them over.

export const HELD = 'It is held for a spot check.';

/** The spot checks that hold the rest of their lots: those that have not failed or ended, and those being accepted. */
async function holdingIds(db: Db) {
  const { stage, unfinished } = spotChecks;
  const rows = await db
    .select()
    .from(spotChecks)
    .where(or(inArray(stage, ['freezing', 'open']), sql`${stage} = 'accepted' and ${unfinished}`));
  return idsOf((await withProgress(db, rows)).filter(({ state }) => state !== 'failed'));
}

/** Unlike `exists`, this is always one look-up for each row of `submissions`, and never a scan of every lot. */
const isInRestSql = (spotCheckIds: string[]) =>
  sql`(select not in_sample and ${inIds(sql`spot_check_id`, spotCheckIds)} from lot_members where submission_id = submissions.id)`;

/** Builds the condition that an undecided row of `submissions` is not held. */
export async function isNotHeldSql(db: Db) {
  const holding = await holdingIds(db);
  return holding.length ? sql`${isInRestSql(holding)} is not true` : sql`true`;
}

/** Finds which of these submissions are held. */
export async function heldAmong(db: Db, ids: string[]) {
  const holding = await holdingIds(db);
  if (!holding.length) return new Set<string>();
  const query = sql`select id from submissions where ${inIds(sql`id`, ids)}
    and status in ('pending', 'under_review') and ${isInRestSql(holding)}`;
  return new Set(idsOf(await queryRows<{ id: string }>(db, query)));
}

/** The spot check whose lot a submission is in, and whether it holds that submission now. */
export async function spotCheckOf(db: Db, submissionId: string) {
  const [member] = await db
    .select({ id: spotChecks.id, stage: spotChecks.stage })
    .from(lotMembers)
    .innerJoin(spotChecks, eq(spotChecks.id, lotMembers.spot_check_id))
    .where(eq(lotMembers.submission_id, submissionId));
  if (!member || member.stage === 'freezing') return undefined;
  return { id: member.id, held: (await heldAmong(db, [submissionId])).size > 0 };
}
