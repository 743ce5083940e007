export { allCompanies } from './queries.ts';
export { companyForUpload, ensureCompany } from './service.ts';
