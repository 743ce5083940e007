import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { Route } from '../../http/route.ts';
import { allCompanies } from '../companies/index.ts';
import { dailyFlow, lastDays } from './daily.ts';
import { ownDetails, ownTotals } from './personal.ts';
import * as progress from './progress.ts';
import { confidenceBands, deviceShares, rejectionReasons } from './quality.ts';
import { recentSubmissions } from './recent.ts';
import { targetRoutes } from './targets/routes.ts';
import { consistency, summary, teamStats } from './team.ts';

export function analyticsRoutes(route: Route, ctx: Context) {
  const { db } = ctx;
  targetRoutes(route, ctx);

  route(api.getSummary, ({ locale }) => summary(db, locale.dateRange({ date_filter: 'today' })));
  route(api.listTeamStats, ({ query, locale }) =>
    teamStats(ctx, locale.dateRange({ start_date: query.date_from, end_date: query.date_to })).then(asPage),
  );
  route(api.listConsistency, ({ user }) => consistency(db, user));
  route(api.listDailyFlow, ({ query, locale }) =>
    dailyFlow(db, lastDays(locale.today, query.days), locale.zone).then(asPage),
  );
  route(api.listRejectionReasons, ({ query, locale }) =>
    rejectionReasons(db, locale.dateRange(query)).then(asPage),
  );
  route(api.getConfidence, () => confidenceBands(db));
  route(api.listQueueHealth, async () => {
    const waiting = (await progress.categoryStats(db))
      .filter((row) => row.other)
      .sort((a, b) => b.other - a.other);
    return asPage(
      waiting.map(({ id, name, other }) => ({ category_id: id, category: name, unreviewed: other })),
    );
  });

  route(api.getOverview, ({ locale }) => progress.overview(db, locale));
  route(api.listCategoryProgress, ({ locale }) => progress.categoryProgress(db, locale).then(asPage));
  route(api.listCategoryStats, ({ query }) =>
    progress.categoryStats(db, query.affiliate_company_id).then(asPage),
  );
  route(api.listCategoryTargets, async () => {
    const all = await progress.categoriesWithTargets(db);
    return asPage(all.flatMap((row) => (row.target ? { ...row, total: row.target } : [])));
  });
  route(api.listDevices, () => deviceShares(db).then(asPage));
  route(api.listAffiliates, () => allCompanies(db).then(asPage));
  route(api.listRecentSubmissions, ({ user, query }) => recentSubmissions(db, user, query.limit));

  route(api.getMyAnalytics, ({ user }) => ownTotals(db, user.id));
  route(api.getMyDetails, ({ user, query, locale }) =>
    ownDetails(db, user, lastDays(locale.today, query.days), locale.zone),
  );
}
