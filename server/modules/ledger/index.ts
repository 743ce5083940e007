export { listLedger, sumsByContributor } from './queries.ts';
export { credit, debit, pinCurrency, reverse } from './service.ts';
