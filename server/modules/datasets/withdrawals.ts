import { and, isNotNull } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { inIds } from '../../db/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';

/** Asking the database before every small file would slow a large export down. */
export const RECHECK_MS = 100;
/** This many of the recordings sent last may still be waiting in the network for a reader. */
export const RECENT = 500;

/**
 * Keeps withdrawn recordings out of an export, which goes at its reader's pace and can take hours. One that
 * has not been sent yet is left out. One that is already on its way cannot be called back, so the export fails.
 */
export function watchWithdrawals(ctx: Context) {
  const watched = new Map<string, 'waiting' | 'sent' | 'withdrawn'>();
  let checkedAt = -Infinity;

  async function check() {
    if (!watched.size) return;
    const withdrawn = await ctx.db
      .select({ id: submissions.id })
      .from(submissions)
      .where(and(inIds(submissions.id, [...watched.keys()]), isNotNull(submissions.withdrawn_at)));
    checkedAt = ctx.now().getTime();
    for (const { id } of withdrawn) {
      if (watched.get(id) === 'sent')
        throw Refusal.conflict(
          `The export failed: ${id} was withdrawn while it was being sent. Export again.`,
        );
      watched.set(id, 'withdrawn');
    }
  }

  return {
    /** Call it after the last file too, before the export is completed. */
    check,
    /** Names the recordings that come next. */
    async watch(ids: string[]) {
      await check();
      for (const id of [...watched.keys()].slice(0, -RECENT)) watched.delete(id);
      for (const id of ids) watched.set(id, 'waiting');
    },
    /** Whether a recording may be sent now. If so, it counts as sent. */
    async admit(id: string) {
      if (ctx.now().getTime() - checkedAt >= RECHECK_MS) await check();
      if (watched.get(id) === 'withdrawn') return false;
      watched.set(id, 'sent');
      return true;
    },
    /** This is as of the last call of `check`. */
    isWithdrawn: (id: string) => watched.get(id) === 'withdrawn',
  };
}
