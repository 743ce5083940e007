import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Joining } from '#contract/api';
import type { Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { invitations } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { derivedToken, issueFirstLink } from '../auth/index.ts';
import { recordEvent } from '../events/index.ts';
import { insertUser } from '../users/index.ts';
import { selectInvitations, stateOf } from './queries.ts';

export async function requireOpenInvitation(ctx: Context, db: Db, code: string) {
  const [invitation] = await selectInvitations(db).where(eq(invitations.code, code));
  if (!invitation)
    throw Refusal.notFound('This invitation is not known. Check that the link is complete.').withCode(
      'invitation_unknown',
    );
  const state = stateOf(invitation, ctx.now());
  if (state === 'full')
    throw Refusal.conflict('This invitation has no places left.').withCode('invitation_full');
  if (state !== 'open') throw Refusal.conflict('This invitation has ended.').withCode('invitation_ended');
  return invitation;
}

/** Always makes a new account, whatever name and email are typed. Returns its token. */
export const joinByInvitation = (ctx: Context, { invitation: code, name, email, retry_id }: Joining) =>
  ctx.db.transaction(async (tx) => {
    // People join one at a time, so that two cannot both take the last place.
    await tx.select().from(invitations).where(eq(invitations.code, code)).for('no key update');
    // The name counts, because on a shared phone the next person may come with the retry id of one who gave up.
    const attempt = `${code}/${retry_id ?? randomUUID()}/${name.toLowerCase()}`;
    const { token, isUsed } = await derivedToken(ctx, tx, attempt);
    if (isUsed) return token;

    const invitation = await requireOpenInvitation(ctx, tx, code);
    const fields = { name, contact_email: email, invitation_id: invitation.id, contributes: true };
    const user = orNotFound(await insertUser(ctx, tx, null, { ...fields, role: 'customer' }), 'Contributor');
    await issueFirstLink(ctx, tx, user.id, token);
    const data = { invitation_id: invitation.id, name: invitation.name };
    await recordEvent(tx, ctx.now(), user, { type: 'contributor_joined', user_id: user.id, data });
    return token;
  });
