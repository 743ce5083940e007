import { and, eq, isNotNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#contract/api';
import { toMajor } from '#contract/money';
import { percent } from '#contract/rates';
import { isUuid } from '#contract/ids';
import type { Context } from '../../context.ts';
import {
  containsSql,
  displayNameSql,
  foldSql,
  inIds,
  nameMatchesSql,
  queryRows,
  readPage,
  type Db,
} from '../../db/index.ts';
import { countStatusesBy, oneOf, statusCountsSql } from '../../db/rollups/index.ts';
import { invitations, users } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { hasContributorToken } from '../auth/index.ts';
import { balancesSql, loadBalances } from '../ledger/index.ts';
import { latestConsent } from '../terms/index.ts';

async function loadContributors({ config }: Context, db: Db, ids: string[]): Promise<api.Contributor[]> {
  const where = { contributor_id: oneOf(ids) };
  const countsOf = await countStatusesBy(db, 'contributor_id', { where });
  const balanceOf = await loadBalances(db, { where });
  const people = await db
    .select({ user: users, name: displayNameSql(users) })
    .from(users)
    .where(inIds(users.id, ids));
  return people.map(({ user, name }) => {
    const { submitted, approved, rejected, unreviewed } = countsOf(user.id);
    const { made, balance } = balanceOf(user.id);
    return {
      ...user,
      name,
      is_staff: user.role !== 'customer',
      ...{ submitted, approved, rejected, unreviewed },
      approval_rate: percent(approved, approved + rejected),
      total_made: toMajor(made, config.currency),
      balance: toMajor(balance, config.currency),
    };
  });
}

const joinSql = (figures: SQL) => sql`left join (${figures}) figures on contributor_id = id`;

const wantsAddress = isNotNull(users.requested_payout_address);
const wantsErasure = isNotNull(users.erasure_requested_at);
const requests = { payout_address: wantsAddress, erasure: wantsErasure, any: or(wantsAddress, wantsErasure) };

/** An admin's search also finds a typed email, which is how they find someone who has lost their link. */
const searchSql = (q: string) =>
  isUuid(q) ? eq(users.id, q) : or(nameMatchesSql(users, q), containsSql(foldSql(users.contact_email), q));

export function listContributors(ctx: Context, query: z.output<typeof api.listContributors.query>) {
  const { q, on_hold, sort } = query;
  const where = and(
    eq(users.contributes, true),
    q ? searchSql(q) : undefined,
    query.invitation_id ? eq(users.invitation_id, query.invitation_id) : undefined,
    query.request && requests[query.request],
    query.ids && inIds(users.id, query.ids),
    on_hold === undefined ? undefined : eq(users.on_hold, on_hold),
  );
  const counts = joinSql(statusCountsSql('contributor_id'));
  const { join, key } = {
    name: { join: sql``, key: sql`lower(${displayNameSql(users)})` },
    submitted: { join: counts, key: sql`coalesce(submitted, 0)` },
    approval_rate: { join: counts, key: sql`coalesce(approved / nullif(approved + rejected, 0), -1)` },
    balance: { join: joinSql(balancesSql()), key: sql`coalesce(balance, 0)` },
  }[sort];
  return readPage(ctx.db, query, {
    from: sql`${users} ${join} where ${where}`,
    order: [key, users.id],
    count: (tx) => tx.$count(users, where),
    load: (tx, ids: string[]) => loadContributors(ctx, tx, ids),
  });
}

async function othersWithAddress(db: Db, id: string, address: string | null) {
  if (!address) return [];
  const hasIt = sql`lower(${address}) in (lower(payout_address), lower(requested_payout_address), email)`;
  return db
    .select({ id: users.id, name: displayNameSql(users) })
    .from(users)
    .where(and(hasIt, ne(users.id, id)))
    .orderBy(users.created_at)
    .limit(10);
}

export async function readContributor(ctx: Context, id: string): Promise<api.ContributorDetail> {
  const contributor = orNotFound((await loadContributors(ctx, ctx.db, [id]))[0], 'Contributor');
  const query = sql`select reason, count(*)::int as count from submissions s join reviews r on r.submission_id = s.id and revoked_at is null
    where contributor_id = ${id} and status = 'rejected' group by 1 order by 2 desc, 1`;
  const rejection_reasons = await queryRows<{ reason: string; count: number }>(ctx.db, query);
  const [invitation = null] = await ctx.db
    .select({ id: invitations.id, name: invitations.name })
    .from(invitations)
    .innerJoin(users, eq(users.invitation_id, invitations.id))
    .where(eq(users.id, id));
  return {
    ...contributor,
    rejection_reasons,
    invitation,
    sharing_requested_address: await othersWithAddress(ctx.db, id, contributor.requested_payout_address),
    consent: await latestConsent(ctx.db, id),
    has_link: await hasContributorToken(ctx.db, ctx.now(), id),
  };
}
