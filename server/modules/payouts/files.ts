import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { toDecimal, toMajor } from '../../../contract/money.ts';
import type { Actor, Context } from '../../context.ts';
import { among, only, takeTurn, type Db } from '../../db/db.ts';
import type { PageChoice } from '../../db/paging.ts';
import { payoutFiles, payouts } from '../../db/schema/index.ts';
import { found, Refusal } from '../../errors.ts';
import { referenceOf, refuseWhileFrozen } from './queries.ts';
import { startSending } from './transitions.ts';

const FILE_ROWS = 5000;

const present = ({ config }: Context, file: typeof payoutFiles.$inferSelect, open_count: number) => ({
  ...file,
  amount: toMajor(file.amount_minor, config.currency),
  downloadable: !file.closed_at,
  open_count,
});

export const createFile = (ctx: Context, admin: Actor, ids?: string[]) =>
  ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'payouts');
    await refuseWhileFrozen(tx);
    const { id } = only(
      await tx
        .insert(payoutFiles)
        .values({ created_at: ctx.now().toISOString(), count: 0, amount_minor: 0 })
        .returning(),
    );
    const sent = await startSending(ctx, tx, admin, ids ? among(sql`id`, ids) : sql`true`, FILE_ROWS, {
      channel: 'file',
      file_id: id,
    });
    if (!sent.length) throw new Refusal('conflict', 'There is no requested payout that can be sent.');
    const sums = {
      count: sent.length,
      amount_minor: sent.reduce((sum, payout) => sum + payout.amount_minor, 0),
    };
    return present(
      ctx,
      only(await tx.update(payoutFiles).set(sums).where(eq(payoutFiles.id, id)).returning()),
      sent.length,
    );
  });

/** A file that is partly settled must not be uploaded again. */
export async function closeFiles(ctx: Context, tx: Db, settled: { file_id: string | null }[]) {
  const ids = settled.flatMap(({ file_id }) => file_id ?? []);
  await tx
    .update(payoutFiles)
    .set({ closed_at: ctx.now().toISOString() })
    .where(and(among(payoutFiles.id, ids), isNull(payoutFiles.closed_at)));
}

/** PayPal's bulk-upload CSV. No header, and no guard against formulas: PayPal reads every cell as it is. */
export const fileContent = (ctx: Context, id: string) =>
  ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'payouts');
    await refuseWhileFrozen(tx);
    const file = found((await tx.select().from(payoutFiles).where(eq(payoutFiles.id, id)))[0], 'File');
    if (file.closed_at)
      throw new Refusal(
        'conflict',
        'Some payouts of this file have been marked or erased, so it cannot be downloaded again.',
      );
    const { currency } = ctx.config;
    const sent = await tx
      .select()
      .from(payouts)
      .where(eq(payouts.file_id, id))
      .orderBy(payouts.requested_at, payouts.id);
    // An address is a checked email or payer id, so no cell needs quoting.
    const lines = sent.map((payout) =>
      [
        payout.address,
        toDecimal(payout.amount_minor, currency),
        currency,
        referenceOf(payout.id),
        'Thank you for your recordings',
        'PAYPAL',
      ].join(),
    );
    return {
      name: `payouts-${file.created_at.slice(0, 10)}-${id.slice(0, 8)}.csv`,
      text: `${lines.join('\r\n')}\r\n`,
    };
  });

export async function listFiles(ctx: Context, { skip, limit }: PageChoice) {
  const open = sql<number>`(select count(*)::int from payouts where file_id = payout_files.id and status = 'IN_PROGRESS')`;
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
