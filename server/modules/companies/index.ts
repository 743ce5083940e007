export { allCompanies, findCompanyByName } from './queries.ts';
export { addCompany, companyForUpload, ensureCompany } from './service.ts';
