import { eq } from 'drizzle-orm';
import { slugOf } from '#contract/categories';
import { isUuid } from '#contract/ids';
import { type Db } from '../../db/index.ts';
import { countBy, submissionRollup } from '../../db/rollups/index.ts';
import { companies } from '../../db/schema/index.ts';

export const allCompanies = (db: Db) => db.select().from(companies).orderBy(companies.slug);

/** An id is accepted in place of a name. */
export async function findCompanyByName(db: Db, text: string) {
  const match = isUuid(text) ? eq(companies.id, text) : eq(companies.slug, slugOf(text));
  return (await db.select().from(companies).where(match))[0];
}

export async function companiesWithCounts(db: Db) {
  const counts = await countBy(db, submissionRollup, 'company_id');
  return (await allCompanies(db)).map((company) => ({
    ...company,
    submission_count: counts.get(company.id) ?? 0,
  }));
}
