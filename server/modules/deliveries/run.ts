import { randomUUID } from 'node:crypto';
import { and, eq, isNull, lt, or } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { deliveries, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';

/** One process's turn at importing a delivery. Each row is safe to import twice, so this only saves double work. */
export interface Run {
  id: string;
  deliveryId: string;
}

/** A run that has begun no row for this long is taken to have lost its process. */
const STALLED_MS = 30_000;

const stalledBefore = (ctx: Context) => new Date(ctx.now().getTime() - STALLED_MS).toISOString();

export const isUnattended = (
  ctx: Context,
  { run_id, updated_at }: Pick<DeliveryRow, 'run_id' | 'updated_at'>,
) => !run_id || updated_at < stalledBefore(ctx);

export class RunEnded extends Refusal {
  constructor() {
    super('conflict', 'Meanwhile this delivery was withdrawn, or started by someone else.');
  }
}

const isCurrent = (run: Run) => and(eq(deliveries.id, run.deliveryId), eq(deliveries.run_id, run.id));

/** Shows that the run is alive, and throws `RunEnded` if a withdrawal or another run has displaced it. */
export async function renewRun(ctx: Context, tx: Db, run: Run, change: Partial<DeliveryRow> = {}) {
  const [delivery] = await tx
    .update(deliveries)
    .set({ ...change, updated_at: ctx.now().toISOString() })
    .where(isCurrent(run))
    .returning();
  if (!delivery) throw new RunEnded();
  return delivery;
}

/** Lets the next run begin at once. `error` says why this one could not go on. */
export async function leaveRun(ctx: Context, run: Run, error: string | null) {
  await ctx.db.update(deliveries).set({ run_id: null, error }).where(isCurrent(run));
}

/** Begins a run of a delivery that is being imported, unless another is at work on it. */
export async function claimRun(ctx: Context, deliveryId: string): Promise<Run | undefined> {
  const id = randomUUID();
  const isFree = or(isNull(deliveries.run_id), lt(deliveries.updated_at, stalledBefore(ctx)));
  const claimed = await ctx.db
    .update(deliveries)
    .set({ run_id: id, error: null, updated_at: ctx.now().toISOString() })
    .where(and(eq(deliveries.id, deliveryId), eq(deliveries.stage, 'importing'), isFree))
    .returning();
  return claimed.length ? { id, deliveryId } : undefined;
}
