export { creditAgain, creditSql, debitSql, pinCurrency, refundPayout, reverseCredit } from './entries.ts';
export {
  balancesSql,
  balanceUpToSql,
  creditedAfterSql,
  lastEntryId,
  listLedger,
  loadBalances,
  reversedInPayoutSql,
} from './queries.ts';
