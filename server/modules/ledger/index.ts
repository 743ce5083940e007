export {
  creditAgain,
  creditAmounts,
  creditSql,
  debitSql,
  isInvoicedSql,
  pinCurrency,
  refundPayout,
  reverseCredits,
} from './entries.ts';
export {
  balancesSql,
  balanceUpToSql,
  creditedAfterSql,
  lastEntryId,
  listLedger,
  loadBalances,
  reversedInPayoutSql,
} from './queries.ts';
