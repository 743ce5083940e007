import type { BulkRejection } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { changeQueueInBatches } from '../checks/index.ts';
import { HELD, heldAmong } from '../lots/index.ts';
import { requireUsableReason } from '../reasons/index.ts';
import { lockAndValidate } from '../submissions/index.ts';
import { recordDecisions } from './recordDecisions.ts';

export const rejectAll = (ctx: Context, admin: Actor, ids: string[], { reason, notes }: BulkRejection) =>
  changeQueueInBatches(ctx, ids, async (tx, batch) => {
    await requireUsableReason(tx, reason);
    const held = await heldAmong(tx, batch);
    const result = await lockAndValidate(tx, batch, (row) => {
      if (row.decided_at) return 'It has already been decided.';
      if (held.has(row.id)) return HELD;
      return row.contributor_id === admin.id ? 'You cannot review your own recording.' : undefined;
    });
    await recordDecisions(
      tx,
      ctx.now(),
      admin,
      result.successful_ids,
      { decision: 'reject', reason, notes },
      { method: 'bulk' },
    );
    return result;
  });
