import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import { orNotFound } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { companiesWithCounts } from './queries.ts';
import { addCompany, changeCompany, removeCompany } from './service.ts';

export function companyRoutes(route: Route, ctx: Context) {
  const counted = async (id: string) =>
    (await companiesWithCounts(ctx.db)).find((company) => company.id === id);
  const present = async (company: Omit<api.Company, 'submission_count'>) =>
    (await counted(company.id)) ?? { ...company, submission_count: 0 };

  route(api.listCompanies, async () => asPage(await companiesWithCounts(ctx.db)));
  route(api.getCompany, async ({ params }) => orNotFound(await counted(params.id), 'Company'));
  route(api.createCompany, async ({ user, body }) => present(await addCompany(ctx, user, body.name)));
  route(api.updateCompany, async ({ user, params, body }) =>
    present(await changeCompany(ctx, user, params.id, body)),
  );
  route(api.deleteCompany, async ({ user, params }) => present(await removeCompany(ctx, user, params.id)));
}
