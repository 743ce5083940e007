import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import type { NewPayoutFile } from '#contract/api';
import { toDecimal, toMajor } from '#contract/money';
import type { Actor, Context } from '../../context.ts';
import {
  findById,
  idsOf,
  inIds,
  lockedTransaction,
  singleRow,
  updateById,
  type Db,
  type PageParams,
} from '../../db/index.ts';
import { payoutFileItems, payoutFiles, payouts, type PayoutRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { referenceOf, refuseWhileFrozen, waitingToBeSent } from './queries.ts';
import { startSending } from './transitions.ts';

const FILE_ROWS = 5000;
const NOTE = 'Thank you for your recordings';

/** A file's open payouts are those that its download lists, and that marking the whole file changes. */
const isOpenSql = sql`payouts.status = 'IN_PROGRESS' and not payouts.needs_attention`;

export async function openPayoutsOf(db: Db, fileId: string) {
  const open = await db
    .select({ id: payouts.id })
    .from(payouts)
    .where(and(eq(payouts.file_id, fileId), isOpenSql));
  return idsOf(open);
}

const present = ({ config }: Context, file: typeof payoutFiles.$inferSelect, open_count: number) => ({
  ...file,
  amount: toMajor(file.amount_minor, config.currency),
  downloadable: !file.closed_at && open_count > 0,
  open_count,
});

export const createPayoutFile = (
  ctx: Context,
  admin: Actor,
  { payout_ids: ids, shown }: NewPayoutFile = {},
) =>
  lockedTransaction(ctx.db, 'payouts', async (tx) => {
    await refuseWhileFrozen(tx);
    if (shown && !isDeepStrictEqual(shown, await waitingToBeSent(ctx, tx)))
      throw Refusal.conflict('The requested payouts have changed, so no file was made. Check them again.');
    const empty = { created_at: ctx.now().toISOString(), count: 0, amount_minor: 0 };
    const { id } = singleRow(await tx.insert(payoutFiles).values(empty).returning());
    const sent = await startSending(ctx, tx, admin, ids ? inIds(sql`id`, ids) : sql`true`, FILE_ROWS, {
      channel: 'file',
      file_id: id,
    });
    if (!sent.length) throw Refusal.conflict('There is no requested payout that can be sent.');
    await tx.insert(payoutFileItems).select(sql`select file_id, id from payouts where file_id = ${id}`);
    const sums = {
      count: sent.length,
      amount_minor: sent.reduce((sum, payout) => sum + payout.amount_minor, 0),
    };
    const file = singleRow(await updateById(tx, payoutFiles, id, sums).returning());
    return present(ctx, file, sent.length);
  });

/**
 * Once a payout is marked, its file must have been uploaded, so the file is closed to prevent a second upload. The
 * exception is an erased contributor's payout marked as failed, which is how an admin says that it never went out.
 */
export async function closeFiles(ctx: Context, tx: Db, marked: PayoutRow[]) {
  const uploaded = marked.filter(({ address, status }) => address || status !== 'FAILED');
  const ids = uploaded.flatMap(({ file_id }) => file_id ?? []);
  await tx
    .update(payoutFiles)
    .set({ closed_at: ctx.now().toISOString() })
    .where(and(inIds(payoutFiles.id, ids), isNull(payoutFiles.closed_at)));
}

/** Writes PayPal's bulk-upload CSV. It has no header, and formulas are not escaped: PayPal reads cells as they are. */
export const payoutFileCsv = (ctx: Context, id: string, decimal: 'point' | 'comma') =>
  lockedTransaction(ctx.db, 'payouts', async (tx) => {
    await refuseWhileFrozen(tx);
    const file = orNotFound(await findById(tx, payoutFiles, id), 'File');
    if (file.closed_at)
      throw Refusal.conflict('Some payouts of this file have been marked, so it cannot be downloaded again.');
    const { currency } = ctx.config;
    const sent = await tx
      .select()
      .from(payouts)
      .where(and(eq(payouts.file_id, id), isOpenSql))
      .orderBy(payouts.requested_at, payouts.id);
    if (!sent.length)
      throw Refusal.conflict('Everyone in this file has been erased, so there is nothing to download.');
    // An address is a checked email or payer id, so only an amount with a decimal comma needs quoting.
    function amountOf({ amount_minor }: PayoutRow) {
      const amount = toDecimal(amount_minor, currency);
      return decimal === 'comma' && amount.includes('.') ? `"${amount.replace('.', ',')}"` : amount;
    }
    const lines = sent.map((payout) =>
      [payout.address, amountOf(payout), currency, referenceOf(payout.id), NOTE, 'PAYPAL'].join(),
    );
    return {
      name: `payouts-${file.created_at.slice(0, 10)}-${id.slice(0, 8)}.csv`,
      text: `${lines.join('\r\n')}\r\n`,
    };
  });

export async function listPayoutFiles(ctx: Context, { skip, limit }: PageParams) {
  const open = sql<number>`(select count(*)::int from payouts where file_id = payout_files.id and ${isOpenSql})`;
  const files = await ctx.db
    .select({ file: payoutFiles, open })
    .from(payoutFiles)
    .orderBy(desc(payoutFiles.created_at), payoutFiles.id)
    .offset(skip)
    .limit(limit);
  return {
    data: files.map((row) => present(ctx, row.file, row.open)),
    total_count: await ctx.db.$count(payoutFiles),
  };
}
