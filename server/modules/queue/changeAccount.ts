import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import type { UserRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { endSessions } from '../auth/index.ts';
import { changeQueue } from '../checks/index.ts';
import { findUser, maySignIn } from '../users/index.ts';
import { releaseBlockedWork } from './release.ts';

/**
 * Runs a change to an account's role, activation or availability, which decide who may hold work. The change applies
 * at once, and any work that the user may no longer hold is back in the pool by the time this returns.
 */
export async function changeAccount(
  ctx: Context,
  actor: Actor | null,
  userId: string,
  change: (tx: Db) => Promise<UserRow>,
) {
  const user = await changeQueue(ctx, async (tx) => {
    const before = orNotFound(await findUser(tx, userId), 'User');
    const after = await change(tx);
    // Old sessions are refused while an account is locked out, and must not work again when it is let back in.
    if (maySignIn(ctx.config, after) && !maySignIn(ctx.config, before))
      await endSessions(tx, ctx.now(), userId);
    return after;
  });
  await releaseBlockedWork(ctx, actor);
  return user;
}
