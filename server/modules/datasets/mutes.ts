import type { Stretch } from '#contract/regions';
import type { Context } from '../../context.ts';
import { Refusal } from '../../errors.ts';
import { mutesOf } from '../regions/index.ts';
import { RECENT, RECHECK_MS } from './withdrawals.ts';

const covers = (silent: Stretch[], wanted: Stretch[]) =>
  wanted.every(({ start_s, end_s }) => silent.some((each) => each.start_s <= start_s && each.end_s >= end_s));

/**
 * Follows the muted stretches of an export's recordings while it runs, as `watchWithdrawals` follows withdrawals.
 * One that has not been sent yet is made again. One that is already on its way cannot be, so the export fails.
 */
export function watchMutes(ctx: Context) {
  /** For each recording that has been sent, the stretches that were silent in it. */
  const watched = new Map<string, Stretch[] | 'waiting'>();
  let current = new Map<string, Stretch[]>();
  let checkedAt = -Infinity;
  const of = (id: string) => current.get(id) ?? [];

  async function check() {
    current = await mutesOf(ctx.db, [...watched.keys()]);
    checkedAt = ctx.now().getTime();
    for (const [id, mutes] of current) {
      const sent = watched.get(id);
      if (Array.isArray(sent) && !covers(sent, mutes))
        throw Refusal.conflict(`The export failed: ${id} was muted while it was being sent. Export again.`);
    }
  }

  return {
    /** Call it after the last file too, before the export is completed. */
    check,
    /** A recording's muted stretches, as of the last call of `check`. */
    of,
    /** Names the recordings that come next. */
    async watch(ids: string[]) {
      const old = [...watched.keys()].slice(0, -RECENT);
      for (const id of ids) watched.set(id, 'waiting');
      await check();
      for (const id of old) watched.delete(id);
    },
    /** Whether audio in which `silent` has been muted may be sent now. If so, it counts as sent. */
    async admit(id: string, silent: Stretch[]) {
      if (ctx.now().getTime() - checkedAt >= RECHECK_MS) await check();
      if (!covers(silent, of(id))) return false;
      watched.set(id, silent);
      return true;
    },
  };
}
