import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '../../../contract/api/index.ts';
import { payoutStatuses } from '../../../contract/constants.ts';
import type { Span } from '../../../contract/dates.ts';
import { toMajor } from '../../../contract/money.ts';
import type { Context } from '../../context.ts';
import { among, only, type Db } from '../../db/db.ts';
import { nameOf, within } from '../../db/fields.ts';
import { pageOf } from '../../db/paging.ts';
import { payouts, users } from '../../db/schema/index.ts';
import { found, Refusal } from '../../errors.ts';
import { readSetting } from '../settings/index.ts';

/** The id in 25 characters: a bulk-upload file's Customer ID takes at most 30. */
export const referenceOf = (id: string) =>
  BigInt(`0x${id.replaceAll('-', '')}`)
    .toString(36)
    .padStart(25, '0')
    .toUpperCase();

/** Where a contributor's money goes. PayPal takes at most 127 characters. */
export const addressOf = sql<
  string | null
>`coalesce(users.payout_address, case when length(users.email) <= 127 then users.email end)`;

/** Requested, and with somewhere to go. */
export const sendable = sql`payouts.status = 'REQUESTED' and exists (
  select from users where users.id = payouts.contributor_id and not on_hold and ${addressOf} is not null)`;

export const frozenSince = async (db: Db) => (await readSetting(db, 'payouts_frozen')) || null;

export async function refuseWhileFrozen(db: Db) {
  if (await frozenSince(db))
    throw new Refusal(
      'conflict',
      'Payouts are frozen since a restore. An admin must first confirm what was paid after the backup.',
    );
}

async function loadPayouts({ config: { currency } }: Context, db: Db, ids: string[]): Promise<api.Payout[]> {
  const loaded = await db
    .select({
      payout: payouts,
      user_name: nameOf(users),
      on_hold: users.on_hold,
      erased: sql<boolean>`erased_at is not null`,
    })
    .from(payouts)
    .innerJoin(users, eq(users.id, payouts.contributor_id))
    .where(among(payouts.id, ids));
  return loaded.map(({ payout, ...contributor }) => ({
    ...payout,
    ...contributor,
    user_id: payout.contributor_id,
    amount: toMajor(payout.amount_minor, currency),
    currency,
    reference: referenceOf(payout.id),
  }));
}

export const readPayout = async (ctx: Context, id: string) =>
  found((await loadPayouts(ctx, ctx.db, [id]))[0], 'Payout');

const sums = {
  count: sql<number>`count(*)::int`,
  minor: sql<number>`coalesce(sum(amount_minor), 0)::float8`,
};

export async function listPayouts(ctx: Context, query: z.output<typeof api.listPayouts.query>, span: Span) {
  const { status, user_id, file_id, needs_attention, page, limit } = query;
  const where: SQL | undefined = and(
    status && eq(payouts.status, status),
    user_id ? eq(payouts.contributor_id, user_id) : undefined,
    file_id ? eq(payouts.file_id, file_id) : undefined,
    needs_attention === undefined ? undefined : eq(payouts.needs_attention, needs_attention),
    within(payouts.requested_at, span),
  );
  let groups: { status: string; count: number; minor: number }[] = [];
  const { data, total_count } = await pageOf(
    ctx.db,
    { skip: (page - 1) * limit, limit },
    {
      from: sql`${payouts} where ${where ?? sql`true`}`,
      order: [payouts.requested_at, payouts.id],
      async count(tx) {
        groups = await tx
          .select({ status: payouts.status, ...sums })
          .from(payouts)
          .where(where)
          .groupBy(payouts.status);
        return groups.reduce((sum, { count }) => sum + count, 0);
      },
      load: (tx, ids: string[]) => loadPayouts(ctx, tx, ids),
    },
  );
  const major = (minor: number) => toMajor(minor, ctx.config.currency);
  return {
    items: data,
    total_count,
    total_amount: major(groups.reduce((sum, { minor }) => sum + minor, 0)),
    totals: payoutStatuses.map((each) => {
      const { count = 0, minor = 0 } = groups.find((group) => group.status === each) ?? {};
      return { status: each, count, amount: major(minor) };
    }),
  };
}

export async function payoutOverview({ db, config: { paypal, currency } }: Context) {
  const { count, minor } = only(await db.select(sums).from(payouts).where(sendable));
  return {
    sending: !paypal ? 'file' : paypal.live ? 'paypal_live' : 'paypal_sandbox',
    problem: (paypal && (await readSetting(db, 'payouts_problem'))) || null,
    frozen_since: await frozenSince(db),
    sendable: { count, amount: toMajor(minor, currency) },
    needs_attention: await db.$count(
      payouts,
      and(eq(payouts.status, 'IN_PROGRESS'), eq(payouts.needs_attention, true)),
    ),
  } as const;
}
