import { sql } from 'drizzle-orm';
import { countBy, isEqual, partition, sumBy } from 'es-toolkit';
import type { BulkOutcome, BulkRequest } from '#contract/api';
import { toMajor } from '#contract/money';
import type { Actor, Context } from '../../context.ts';
import { idsOf, mapBatches, queryRows, type Db } from '../../db/index.ts';
import { Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { HELD, heldAmong } from '../lots/index.ts';
import { requireUsableReason } from '../reasons/index.ts';
import {
  lockSubmissions,
  narrowingParts,
  selectionSql,
  sortOldestFirst,
  submissionIdBatches,
  type Selection,
} from '../submissions/index.ts';
import { loadCandidates, type Action, type Money } from './candidates.ts';
import { decisionAction, reopenAction } from './decisions.ts';
import { editAction } from './editAction.ts';
import { resolveEdit } from './resolveEdit.ts';

const IDS_AT_ONCE = 10_000;

/** Many recordings each have keys of their own, so the given ones are merged in, and null removes one. */
const mergeInto = (given: Record<string, unknown>) => (present: Record<string, unknown>) =>
  Object.fromEntries(Object.entries({ ...present, ...given }).filter(([key]) => given[key] !== null));

/** Checks what the request names, such as its category, against the database as it is now. */
async function actionFor(ctx: Context, db: Db, admin: Actor, request: BulkRequest): Promise<Action> {
  const { action, reason, notes, submission_metadata } = request;
  if (action === 'reopen') return reopenAction(ctx, admin, reason);
  if (action === 'reject') await requireUsableReason(db, reason);
  if (action === 'approve' || action === 'reject')
    return decisionAction(ctx, admin, { decision: action, reason, notes });
  const edit = {
    ...(await resolveEdit(db, request)),
    metadata: submission_metadata && mergeInto(submission_metadata),
  };
  return editAction(
    ctx,
    admin,
    edit,
    'bulk',
    action === 'move' ? 'It is already in that category.' : undefined,
  );
}

/** The ids are fixed before anything changes, so that nothing which arrives or comes to match later is touched. */
async function matchingIds({ db }: Context, selection: Selection, { submission_ids, all }: BulkRequest) {
  if (submission_ids) return sortOldestFirst(db, submission_ids);
  if (!all && !narrowingParts(selection.filter).length)
    throw Refusal.invalid(
      'Give a filter or submission_ids, or send "all": true to act on every recording.',
      'all',
    );
  const ids: string[] = [];
  for await (const batch of submissionIdBatches(db, await selectionSql(db, selection), IDS_AT_ONCE))
    ids.push(...batch);
  return ids;
}

/** The money that acting on a submission moves, or the reason for leaving it as it is. */
type Outcome = [id: string, outcome: Money | string];

/** Gives an outcome for each id of one batch. Each is matched again, since someone else may have changed it. */
async function runBatch(ctx: Context, db: Db, selection: Selection, request: BulkRequest, ids: string[]) {
  const action = await actionFor(ctx, db, selection.viewer, request);
  if (!request.dry_run) await lockSubmissions(db, ids);
  const query = sql`select id from submissions where ${await selectionSql(db, { ...selection, among: ids })}`;
  const matching = new Set(idsOf(await queryRows<{ id: string }>(db, query)));
  const rows = await loadCandidates(db, ids, { withFree: !!request.submission_metadata });
  const held = await heldAmong(db, ids);

  const outcomes = new Map<string, Money | string>(ids.map((id) => [id, 'Submission not found.']));
  for (const row of rows)
    if (!matching.has(row.id)) outcomes.set(row.id, 'It no longer matches the filter.');
    else if (held.has(row.id)) outcomes.set(row.id, HELD);
    else outcomes.set(row.id, row.withdrawn_at ? 'It has been withdrawn.' : action.assess(row));
  const passed = rows.filter(({ id }) => typeof outcomes.get(id) !== 'string');
  if (!request.dry_run && passed.length) await action.apply(db, passed);
  return [...outcomes];
}

async function runBatches(ctx: Context, selection: Selection, request: BulkRequest, ids: string[]) {
  const batches = await mapBatches(ids, (batch) => {
    const run = (db: Db) => runBatch(ctx, db, selection, request, batch);
    // If the category or the reason is archived meanwhile, the answer must still say what was done before that.
    return (request.dry_run ? run(ctx.db) : changeQueue(ctx, run)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return batch.map((id): Outcome => [id, error.message]);
    });
  });
  return batches.flat();
}

function summarize({ config }: Context, all: Outcome[]): BulkOutcome {
  const outcomes = all.map(([, outcome]) => outcome);
  const done = outcomes.filter((outcome) => typeof outcome !== 'string');
  const failed = countBy(
    outcomes.filter((outcome) => typeof outcome === 'string'),
    (reason) => reason,
  );
  const total = (side: keyof Money) =>
    toMajor(
      sumBy(done, (money) => money[side]),
      config.currency,
    );
  return {
    matched: all.length,
    done: done.length,
    failed: Object.entries(failed).map(([reason, count]) => ({ reason, count })),
    money: { credited: total('credited'), reversed: total('reversed') },
  };
}

/** Fewer recordings than were confirmed may move less money, since reviewers go on deciding meanwhile. */
function staysWithin({ done, money }: BulkOutcome, confirmed: Pick<BulkOutcome, 'done' | 'money'>) {
  if (done === confirmed.done) return isEqual(money, confirmed.money);
  return (
    done < confirmed.done &&
    money.credited <= confirmed.money.credited &&
    money.reversed <= confirmed.money.reversed
  );
}

/** Acts on all that a selection matches, in batches that each commit. One that is cut short can be sent again. */
export async function actInBulk(ctx: Context, selection: Selection, request: BulkRequest) {
  await actionFor(ctx, ctx.db, selection.viewer, request);
  const ids = await matchingIds(ctx, selection, request);
  const { expected_count = Infinity, expected_outcome } = request;
  if (ids.length > expected_count)
    throw Refusal.conflict(
      `More recordings match now (${ids.length}) than were confirmed (${expected_count}). Nothing was changed.`,
    );
  if (!expected_outcome) return summarize(ctx, await runBatches(ctx, selection, request, ids));

  // A recording that fails this dry run is left alone, even if it could be acted on by the time its batch comes.
  const assessed = await runBatches(ctx, selection, { ...request, dry_run: true }, ids);
  if (!staysWithin(summarize(ctx, assessed), expected_outcome))
    throw Refusal.conflict(
      'This would now change more, or move other money, than was confirmed. Nothing was changed.',
    );
  const [leftOut, passed] = partition(assessed, ([, outcome]) => typeof outcome === 'string');
  const passedIds = passed.map(([id]) => id);
  return summarize(ctx, [...leftOut, ...(await runBatches(ctx, selection, request, passedIds))]);
}
