import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { whole } from '../../db/paging.ts';
import type { Route } from '../../http/route.ts';
import { allCompanies } from '../companies/index.ts';
import { dailyFlow, lastDays } from './daily.ts';
import { ownDetails, ownTotals } from './personal.ts';
import * as progress from './progress.ts';
import { confidence, rejectionReasons } from './quality.ts';
import { recentSubmissions } from './recent.ts';
import { consistency, summary, teamStats } from './team.ts';

export function analyticsRoutes(route: Route, ctx: Context) {
  const { db } = ctx;

  route(api.getSummary, ({ view }) => summary(db, view.span({ date_filter: 'today' })));
  route(api.listTeamStats, ({ query, view }) =>
    teamStats(ctx, view.span({ start_date: query.date_from, end_date: query.date_to })).then(whole),
  );
  route(api.listConsistency, ({ user }) => consistency(db, user));
  route(api.listDailyFlow, ({ query, view }) =>
    dailyFlow(db, lastDays(view.today, query.days), view.zone).then(whole),
  );
  route(api.listRejectionReasons, ({ query, view }) => rejectionReasons(db, view.span(query)).then(whole));
  route(api.getConfidence, () => confidence(db));
  route(api.listQueueHealth, async () => {
    const waiting = (await progress.categoryStats(db))
      .filter((row) => row.other)
      .sort((a, b) => b.other - a.other);
    return whole(
      waiting.map(({ id, name, other }) => ({ category_id: id, category: name, unreviewed: other })),
    );
  });

  route(api.getOverview, ({ view }) => progress.overview(db, view));
  route(api.listCategoryProgress, ({ view }) => progress.categoryProgress(db, view).then(whole));
  route(api.listCategoryStats, ({ query }) =>
    progress.categoryStats(db, query.affiliate_company_id).then(whole),
  );
  route(api.listCategoryTargets, async () =>
    whole(
      (await progress.categoriesWithTargets(db)).flatMap((row) =>
        row.target ? { ...row, total: row.target } : [],
      ),
    ),
  );
  route(api.listDevices, () => progress.devices(db).then(whole));
  route(api.listAffiliates, () => allCompanies(db).then(whole));
  route(api.listRecentSubmissions, ({ user, query }) => recentSubmissions(db, user, query.limit));

  route(api.getMyAnalytics, ({ user }) => ownTotals(db, user.id));
  route(api.getMyDetails, ({ user, query, view }) =>
    ownDetails(db, user, lastDays(view.today, query.days), view.zone),
  );
}
