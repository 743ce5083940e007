import * as api from '#contract/api';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { CompanyRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { companiesWithCounts } from './queries.ts';
import { addCompany, changeCompany, removeCompany, type OnPaymentChange } from './service.ts';

export function companyRoutes(route: Route, ctx: Context, onPaymentChange: OnPaymentChange) {
  const withRate = <Row extends CompanyRow>(company: Row) => ({
    ...company,
    rate: toMajor(company.rate_minor, ctx.config.currency),
  });
  const all = async () => (await companiesWithCounts(ctx.db)).map(withRate);
  const counted = async (id: string) => (await all()).find((company) => company.id === id);
  const present = async (company: CompanyRow) =>
    (await counted(company.id)) ?? { ...withRate(company), submission_count: 0 };

  route(api.listCompanies, async () => asPage(await all()));
  route(api.getCompany, async ({ params }) => orNotFound(await counted(params.id), 'Company'));
  route(api.createCompany, async ({ user, body }) => present(await addCompany(ctx, user, body.name, body)));
  route(api.updateCompany, async ({ user, params, body }) =>
    present(await changeCompany(ctx, user, params.id, body, onPaymentChange)),
  );
  route(api.deleteCompany, async ({ user, params }) => present(await removeCompany(ctx, user, params.id)));
}
