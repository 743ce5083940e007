import { desc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Invitation } from '#contract/api';
import { contributorPagePath } from '#contract/contributing';
import type { Context } from '../../context.ts';
import type { Db, PageParams } from '../../db/index.ts';
import { invitations, type InvitationRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';

/** Someone who has been erased still counts as having joined, so that leaving frees no place to join again. */
export const selectInvitations = (db: Db) =>
  db
    .select({
      ...getTableColumns(invitations),
      joined: sql<number>`(select count(*)::int from users where invitation_id = invitations.id)`,
    })
    .from(invitations);

type Counted = InvitationRow & { joined: number };

export function stateOf(
  { revoked_at, ends_at, joined, max_people }: Counted,
  now: Date,
): Invitation['state'] {
  if (revoked_at) return 'revoked';
  if (new Date(ends_at) < now) return 'ended';
  return joined < max_people ? 'open' : 'full';
}

const present = (ctx: Context, row: Counted, origin: string): Invitation => ({
  ...row,
  url: `${origin}${contributorPagePath}#invite=${row.code}`,
  state: stateOf(row, ctx.now()),
});

export async function readInvitation(ctx: Context, id: string, origin: string) {
  const [row] = await selectInvitations(ctx.db).where(eq(invitations.id, id));
  return present(ctx, orNotFound(row, 'Invitation'), origin);
}

export async function listInvitations(ctx: Context, { skip, limit }: PageParams, origin: string) {
  const rows = await selectInvitations(ctx.db)
    .orderBy(desc(invitations.created_at), invitations.id)
    .offset(skip)
    .limit(limit);
  return {
    data: rows.map((row) => present(ctx, row, origin)),
    total_count: await ctx.db.$count(invitations),
  };
}
