import { randomUUID } from 'node:crypto';
import type { Candidate } from './candidates.ts';
import type { Edit } from './resolveEdit.ts';

type Values = Partial<Pick<Candidate, 'contributor_id' | 'company_id' | 'ai_confidence'>>;

function changedValues(row: Candidate, { contributor, company, ai_confidence }: Edit): Values {
  const wanted = {
    contributor_id: contributor && contributor.id,
    company_id: company && company.id,
    ai_confidence,
  };
  const entries = Object.entries(wanted) as [keyof Values, unknown][];
  return Object.fromEntries(
    entries.filter(([column, value]) => value !== undefined && value !== row[column]),
  );
}

function changedFreeFields({ free }: Candidate, { metadata }: Edit) {
  if (!free || !metadata) return undefined;
  const submission_metadata = metadata(free.submission_metadata);
  const isSame = JSON.stringify(submission_metadata) === JSON.stringify(free.submission_metadata);
  return isSame ? undefined : { ...free, submission_metadata };
}

/**
 * A moved approval earns its new category's current rate, and one that only changes hands keeps its amount. One that
 * had no contributor has no amount to keep, so it earns its category's current rate, as does one that leaves a company
 * that is paid by invoice. What was earned before its company went over to invoices stays in the ledger.
 */
function earningsAfter(row: Candidate, { category, company }: Edit, values: Values) {
  const { contributor_id } = { ...row, ...values };
  if (row.review?.decision !== 'approve' || !contributor_id) return 0;
  const wasInvoiced = row.invoiced && !row.earned;
  const joinsInvoiced = !!company && 'paid_by_invoice' in company && company.paid_by_invoice;
  if ('company_id' in values ? joinsInvoiced : wasInvoiced) return 0;
  if (category && category.id !== row.category_id) return category.rate_minor;
  return row.contributor_id && !wasInvoiced ? row.earned : row.rate;
}

/** Works out what an edit changes in one submission. It writes nothing. */
export function planEdit(row: Candidate, edit: Edit) {
  const moves = edit.category !== undefined && edit.category.id !== row.category_id;
  const values = changedValues(row, edit);
  const amount_minor = earningsAfter(row, edit, values);
  const correction =
    row.review && (moves || 'contributor_id' in values || amount_minor !== row.earned)
      ? { corrects: row.review.id, review_id: randomUUID(), amount_minor }
      : undefined;
  return { row, moves, values, free: changedFreeFields(row, edit), correction };
}
export type Plan = ReturnType<typeof planEdit>;
