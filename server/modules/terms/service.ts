import { desc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { NewTerms } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction, singleRow, type Db } from '../../db/index.ts';
import { consents, contributions, terms } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';

export async function currentTerms(db: Db) {
  return (await db.select().from(terms).orderBy(desc(terms.version)).limit(1))[0] ?? null;
}

export const allTerms = (db: Db) =>
  db
    .select({
      ...getTableColumns(terms),
      accepted_by: sql<number>`(select count(*)::int from consents where terms_version = terms.version)`,
    })
    .from(terms)
    .orderBy(desc(terms.version));

/** Publishing what is in force already makes no new version, so nobody has to accept it again. */
export const publishTerms = (ctx: Context, admin: Actor, { text, license, replaces }: NewTerms) =>
  lockedTransaction(ctx.db, 'terms', async (tx) => {
    const current = await currentTerms(tx);
    if (current?.text === text && current.license === license) return current;
    const version = (current?.version ?? 0) + 1;
    if (replaces !== undefined && replaces !== version - 1)
      throw Refusal.conflict(
        'Another admin has changed the terms in the meantime. Read their version first.',
      );
    await recordEvent(tx, ctx.now(), admin, { type: 'terms_published', data: { terms_version: version } });
    const values = { version, text, license, created_at: ctx.now().toISOString() };
    return singleRow(await tx.insert(terms).values(values).returning());
  });

export async function latestConsent(db: Db, contributorId: string) {
  const { terms_version, consented_at, contributor_id } = consents;
  const [consent] = await db
    .select({ terms_version, consented_at })
    .from(consents)
    .where(eq(contributor_id, contributorId))
    .orderBy(desc(terms_version))
    .limit(1);
  return consent ?? null;
}

/** The consent that is stamped on a recording, if its contributor sent it themselves. */
export async function consentOf(db: Db, submissionId: string) {
  const { terms_version, consented_at, submission_id } = contributions;
  return (
    await db
      .select({ terms_version, consented_at })
      .from(contributions)
      .where(eq(submission_id, submissionId))
  )[0];
}

async function requireTerms(db: Db) {
  const current = await currentTerms(db);
  if (!current)
    throw Refusal.conflict('Recording opens once the terms have been written.').withCode('no_terms');
  return current;
}

/** Returns a contributor's consent to the terms in force, and refuses where there is none. */
export async function requireConsent(db: Db, contributorId: string) {
  const { version } = await requireTerms(db);
  const consent = await latestConsent(db, contributorId);
  if (consent?.terms_version !== version)
    throw Refusal.conflict('Accept the terms before you record.').withCode('terms_not_accepted');
  return consent;
}

/** Accepting the same version again keeps the time of the first consent. */
export const acceptTerms = (ctx: Context, contributor: Actor, terms_version: number) =>
  ctx.db.transaction(async (tx) => {
    if ((await requireTerms(tx)).version !== terms_version)
      throw Refusal.conflict('The terms have changed. Read them again.').withCode('terms_changed');
    const [added] = await tx
      .insert(consents)
      .values({ contributor_id: contributor.id, terms_version, consented_at: ctx.now().toISOString() })
      .onConflictDoNothing()
      .returning();
    if (!added) return;
    const data = { terms_version };
    await recordEvent(tx, ctx.now(), contributor, {
      type: 'contributor_consented',
      user_id: contributor.id,
      data,
    });
  });
