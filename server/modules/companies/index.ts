export { allCompanies, findCompanyByName } from './queries.ts';
export { companyForUpload, ensureCompany } from './service.ts';
