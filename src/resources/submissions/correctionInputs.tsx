import type { ReactNode } from 'react';
import { maxLength, required, TextInput } from 'react-admin';
import type { BulkRequest } from '#contract/api/corrections';
import { type BulkAction, limits } from '#contract/constants';
import { notBlank, PercentInput } from '../../components/inputs/index.ts';
import { CategoryInput } from '../categories/index.ts';
import { CompanyInput } from '../companies/index.ts';
import { ReasonInput } from '../rejection-reasons/index.ts';
import { MetadataInput, type MetadataRow } from './MetadataInput.tsx';
import { chosenContributor, type OwnerValues, OwnerInputs } from './OwnerInputs.tsx';

export interface CorrectionValues extends OwnerValues {
  category_id?: string;
  reason?: string;
  notes?: string | null;
  company?: string | null;
  ai_confidence?: number | null;
  submission_metadata?: MetadataRow[];
}

export const ReopenReasonInput = () => (
  <TextInput
    source="reason"
    label="submission.reopen.reason"
    helperText={false}
    autoFocus
    multiline
    minRows={2}
    validate={[notBlank('submission.reopen.reasonRequired'), maxLength(limits.notesLength)]}
  />
);

const notesInput = (
  <TextInput
    source="notes"
    label="review.notes"
    helperText={false}
    multiline
    minRows={2}
    validate={maxLength(limits.notesLength)}
  />
);

/** What each bulk action asks for. */
export const inputsOf: Record<BulkAction, ReactNode> = {
  move: <CategoryInput source="category_id" label="review.move.to" validate={required()} />,
  approve: notesInput,
  reject: (
    <>
      <ReasonInput source="reason" />
      {notesInput}
    </>
  ),
  reopen: <ReopenReasonInput />,
  set: (
    <>
      <OwnerInputs />
      <CompanyInput source="company" />
      <PercentInput source="ai_confidence" label="corrections.fields.confidence" helperText={false} />
      <MetadataInput source="submission_metadata" helperText="corrections.set.metadataHint" />
    </>
  ),
};

/** Turns those inputs' values into the fields of a bulk request. An input that was left empty changes nothing. */
export function fieldsOf(action: BulkAction, values: CorrectionValues): Omit<BulkRequest, 'action'> {
  const { category_id, reason, notes, company, ai_confidence, submission_metadata: rows } = values;
  if (action !== 'set') return { category_id, reason, notes };
  return {
    contributor: chosenContributor(values) ?? undefined,
    company: company || undefined,
    ai_confidence: ai_confidence ?? undefined,
    submission_metadata: rows?.length
      ? Object.fromEntries(rows.map(({ key, value }) => [key.trim(), value || null]))
      : undefined,
  };
}
