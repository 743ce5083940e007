import { randomBytes } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import type { NewInvitation } from '#contract/api';
import { dateRangeOf } from '#contract/dates';
import type { Actor, Context } from '../../context.ts';
import { singleRow } from '../../db/index.ts';
import { invitations } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';

/** Only the demo chooses the `code`, so that its sign-in page can link to the invitation. */
export function createInvitation(
  ctx: Context,
  admin: Actor,
  { name, max_people, ends_at }: NewInvitation,
  zone: string,
  code = randomBytes(16).toString('base64url'),
) {
  const now = ctx.now();
  const { to = now } = dateRangeOf({ end_date: ends_at }, now, zone);
  if (to <= now) throw Refusal.invalid('The end date has passed.', 'ends_at');
  const times = { ends_at: new Date(to.getTime() - 1).toISOString(), created_at: now.toISOString() };
  return ctx.db.transaction(async (tx) => {
    const { id } = singleRow(
      await tx
        .insert(invitations)
        .values({ name, code, max_people, ...times })
        .returning(),
    );
    await recordEvent(tx, now, admin, { type: 'invitation_made', data: { invitation_id: id, name } });
    return id;
  });
}

export const revokeInvitation = (ctx: Context, admin: Actor, id: string) =>
  ctx.db.transaction(async (tx) => {
    const [revoked] = await tx
      .update(invitations)
      .set({ revoked_at: ctx.now().toISOString() })
      .where(and(eq(invitations.id, id), isNull(invitations.revoked_at)))
      .returning();
    if (!revoked) return;
    const data = { invitation_id: id, name: revoked.name };
    await recordEvent(tx, ctx.now(), admin, { type: 'invitation_revoked', data });
  });
