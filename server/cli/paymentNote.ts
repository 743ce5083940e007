import type { Run } from './control/operations.ts';

/** Says who will be paid for an import with --company. A mistyped name or a forgotten --delivery would pay the wrong side. */
export async function paymentNote(run: Run, name: string, isDelivery: boolean) {
  const company = await run('readCompany', { name });
  const byLedger =
    "approvals earn its recordists their categories' rates. If it sends invoices, switch that on under Companies before anyone reviews.";
  if (!company?.paid_by_invoice) {
    if (!isDelivery) return undefined;
    return company
      ? `${company.name} is not paid by invoice, so ${byLedger}`
      : `"${name}" is a new company, and ${byLedger}`;
  }
  return isDelivery
    ? `${company.name} is paid by invoice, at ${company.rate} for each approved recording.`
    : `${company.name} is paid by invoice. Without --delivery NAME, these recordings earn nothing and are on no statement.`;
}
