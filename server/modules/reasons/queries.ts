import { eq, sql } from 'drizzle-orm';
import type { Reason } from '#contract/api';
import { rejectionReasons as builtInNames } from '#contract/constants';
import { queryRow, type Db } from '../../db/index.ts';
import { rejectionReasons, type ReasonRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';

/** The built-in reasons are not stored. Their ids are the same in every collection. */
export const builtInReasons: Reason[] = builtInNames.map((name, index) => ({
  id: `00000000-0000-4000-8000-00000000000${index + 1}`,
  name,
  built_in: true,
  archived: false,
}));

export const presentReason = ({ id, name, archived_at }: ReasonRow): Reason => ({
  id,
  name,
  built_in: false,
  archived: archived_at !== null,
});

export async function allReasons(db: Db) {
  const added = await db.select().from(rejectionReasons).orderBy(rejectionReasons.position);
  return [...builtInReasons, ...added.map(presentReason)];
}

/** A decision that was taken back counts too. */
export async function isUsed(db: Db, name: string) {
  const query = sql`select exists (select from reviews where reason = ${name} and revoked_at is null)
    or exists (select from reviews where reason = ${name} and revoked_at is not null)
    or exists (select from check_answers where reason = ${name}) as used`;
  return (await queryRow<{ used: boolean }>(db, query)).used;
}

export const withUse = (db: Db, reasons: Reason[]) =>
  Promise.all(
    reasons.map(async (reason) =>
      reason.built_in ? reason : { ...reason, used: await isUsed(db, reason.name) },
    ),
  );

export async function readReason(db: Db, id: string) {
  return orNotFound(
    (await allReasons(db)).find((reason) => reason.id === id),
    'Rejection reason',
  );
}

const isBuiltIn = (name: string) => builtInReasons.some((reason) => reason.name === name);
const named = (db: Db, name: string) =>
  db.select().from(rejectionReasons).where(eq(rejectionReasons.name, name));
const unknown = (name: string, field: string) =>
  Refusal.invalid(`There is no rejection reason "${name}".`, field);

/** Refuses a name that is no reason. An archived one passes. */
export async function requireKnownReason(db: Db, name: string | null | undefined, field: string) {
  if (name && !isBuiltIn(name) && !(await named(db, name)).length) throw unknown(name, field);
}

/**
 * Refuses a reason that a new rejection may not have. One that was archived after `offeredAt` passes. The reason cannot
 * be renamed or deleted until the transaction ends.
 */
export async function requireUsableReason(tx: Db, name: string | null | undefined, offeredAt?: Date) {
  if (!name) throw Refusal.invalid('Please select a rejection reason.', 'reason');
  if (isBuiltIn(name)) return;
  const [reason] = await named(tx, name).for('key share');
  if (!reason) throw unknown(name, 'reason');
  if (reason.archived_at && !(offeredAt && new Date(reason.archived_at) > offeredAt))
    throw Refusal.invalid(`The reason "${name}" has been archived. Please select another.`, 'reason');
}
