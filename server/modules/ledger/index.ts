export { credit, creditAgain, debit, pinCurrency, refund, reverse } from './entries.ts';
export {
  creditedAfterSql,
  lastEntryId,
  listLedger,
  reversedInPayoutSql,
  sumsByContributor,
} from './queries.ts';
