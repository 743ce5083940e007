import type { SubmissionChange } from '#contract/api';
import type { Db } from '../../db/index.ts';
import type { CategoryRow, CompanyRow, UserRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { requireOpenCategory } from '../categories/index.ts';
import { companyForUpload, findCompanyByName } from '../companies/index.ts';
import { findContributorByName } from '../users/index.ts';
import type { Candidate } from './candidates.ts';

/** A contributor or a company that does not exist yet. It is added only once a recording is given to it. */
export interface Newcomer {
  id: 'new';
  newName: string;
}

/** A change whose names have been looked up. A field that is undefined stays as it is, and null removes it. */
export interface Edit {
  category?: CategoryRow;
  contributor?: UserRow | Newcomer | null;
  company?: CompanyRow | Newcomer | null;
  ai_confidence?: number | null;
  /** Gives a recording's new metadata from its present one. */
  metadata?: (present: Record<string, unknown>) => Record<string, unknown>;
}

async function contributorNamed(db: Db, newName: string): Promise<Edit['contributor']> {
  const known = await findContributorByName(db, newName);
  if (known?.erased_at) throw Refusal.invalid('That contributor has been erased.', 'contributor');
  return known ?? { id: 'new', newName };
}

async function companyNamed(db: Db, newName: string, present?: Candidate): Promise<Edit['company']> {
  if (present?.company_id && present.company_id === (await findCompanyByName(db, newName))?.id)
    return undefined;
  return (await companyForUpload(db, newName)) ?? { id: 'new', newName };
}

const unlessBlank = async <T>(name: string | null | undefined, find: (name: string) => Promise<T>) =>
  name === undefined ? undefined : name ? find(name) : null;

/** Looks up and checks what a change names. A recording may keep its `present` category or company, even if archived. */
export async function resolveEdit(db: Db, change: SubmissionChange, present?: Candidate): Promise<Edit> {
  const { category_id, ai_confidence } = change;
  const moves = category_id && category_id !== present?.category_id;
  return {
    category: moves ? await requireOpenCategory(db, category_id, 'category_id') : undefined,
    contributor: await unlessBlank(change.contributor, (name) => contributorNamed(db, name)),
    company: await unlessBlank(change.company, (name) => companyNamed(db, name, present)),
    ai_confidence,
  };
}
