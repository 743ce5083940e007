export {
  creditedAfterSql,
  lastEntryId,
  listLedger,
  reversedInPayoutSql,
  sumsByContributor,
} from './queries.ts';
export { credit, creditAgain, debit, pinCurrency, refund, reverse } from './service.ts';
