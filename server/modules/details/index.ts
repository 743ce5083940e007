export { detailsOf, readSubmission } from './service.ts';
