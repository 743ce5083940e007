import type { SubmissionChange } from '#contract/api/corrections';
import type { Submission } from '#contract/api/submissions';
import type { MetadataRow } from './MetadataInput.tsx';
import { chosenContributor, type OwnerValues } from './OwnerInputs.tsx';

export interface RecordingValues extends OwnerValues, Pick<Submission, 'category_id' | 'ai_confidence'> {
  company_id: string | null;
  metadata: MetadataRow[];
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** The values of the edit form that a recording does not have in that shape. */
export const formValuesOf = ({ contributor, company, submission_metadata }: Submission) => ({
  contributor_id: contributor?.id ?? null,
  new_contributor: null,
  company_id: company?.id ?? null,
  metadata: Object.entries(submission_metadata).map(([key, value]) => ({ key, value: textOf(value) })),
});

/** A value that was a number, a list or the like stays one for as long as its text reads as JSON. */
function valueOf(text: string, before: unknown) {
  if (before === undefined || typeof before === 'string') return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Gives the fields that the form has changed, and no others. */
export function changeOf(values: RecordingValues, recording: Submission): SubmissionChange {
  const stored = new Map(Object.entries(recording.submission_metadata));
  const entered = {
    category_id: values.category_id,
    contributor: chosenContributor(values),
    company: values.company_id || null,
    ai_confidence: values.ai_confidence,
    submission_metadata: Object.fromEntries(
      values.metadata.map(({ key, value }) => [
        stored.has(key) ? key : key.trim(),
        valueOf(value ?? '', stored.get(key)),
      ]),
    ),
  };
  const before = {
    ...recording,
    contributor: recording.contributor?.id ?? null,
    company: recording.company?.id ?? null,
  };
  return Object.fromEntries(
    Object.entries(entered).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof typeof entered]),
    ),
  );
}

type Metadata = Submission['submission_metadata'];

/** Makes the edits that led from `before` to `edited` on `latest`, so that someone else's change to another key stays. */
export function reapply(before: Metadata, edited: Metadata, latest: Metadata) {
  const isEdited = ([key, value]: [string, unknown]) =>
    !Object.hasOwn(before, key) || JSON.stringify(value) !== JSON.stringify(before[key]);
  const isKept = ([key]: [string, unknown]) => !Object.hasOwn(before, key) || Object.hasOwn(edited, key);
  return Object.fromEntries([
    ...Object.entries(latest).filter(isKept),
    ...Object.entries(edited).filter(isEdited),
  ]);
}
