import { eq, sql } from 'drizzle-orm';
import { slugOf } from '#contract/categories';
import { isUuid, rows, type Db } from '../../db/db.ts';
import { facts, submissionSource, total } from '../../db/rollups/index.ts';
import { companies } from '../../db/schema/index.ts';

export const allCompanies = (db: Db) => db.select().from(companies).orderBy(companies.slug);

/** By id or name. */
export async function companyNamed(db: Db, text: string) {
  const match = isUuid(text) ? eq(companies.id, text) : eq(companies.slug, slugOf(text));
  return (await db.select().from(companies).where(match))[0];
}

export async function companiesWithCounts(db: Db) {
  const query = sql`select company_id, ${total()} as n from ${facts(submissionSource, { by: ['company_id'] })} group by 1`;
  const counts = new Map(
    (await rows<{ company_id: string; n: number }>(db, query)).map((r) => [r.company_id, r.n]),
  );
  return (await allCompanies(db)).map((company) => ({
    ...company,
    submission_count: counts.get(company.id) ?? 0,
  }));
}
