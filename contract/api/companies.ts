import { z } from 'zod';
import { IdParams, Instant, listOf, Named, Rate, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const Company = Named.extend({
  archived_at: Instant.nullable(),
  submission_count: z.number(),
  paid_by_invoice: z.boolean(),
  rate: z.number(),
});
export type Company = z.infer<typeof Company>;

const Name = text(100).min(1);
const payment = {
  paid_by_invoice: z
    .boolean()
    .optional()
    .describe('Its recordings then earn their recordists nothing in the ledger'),
  rate: Rate.nullish().describe('What each approved recording of a delivery earns it'),
};
const one = { path: '/admin/companies/:id', access: 'manage', params: IdParams, response: Company } as const;

export const listCompanies = endpoint({
  method: 'GET',
  path: '/admin/companies',
  summary: 'List every affiliate company by name',
  access: 'manage',
  response: listOf(Company),
});

export const createCompany = endpoint({
  method: 'POST',
  path: '/admin/companies',
  summary: 'Add a company',
  access: 'manage',
  body: z.object({ name: Name, ...payment }),
  response: Company,
  creates: true,
});

export const getCompany = endpoint({ ...one, method: 'GET', summary: 'Read a company' });

export const updateCompany = endpoint({
  ...one,
  method: 'PUT',
  summary: 'Rename, archive or restore a company, or change how it is paid',
  body: z.object({ name: Name, archived: z.boolean(), ...payment }).partial(),
});

export const deleteCompany = endpoint({
  ...one,
  method: 'DELETE',
  summary: 'Delete a company; one in use is archived instead, and comes back with archived_at',
});
