import { eq, sql } from 'drizzle-orm';
import { slugOf } from '#contract/categories';
import { isUuid, queryRows, type Db } from '../../db/db.ts';
import { rollupQuery, submissionRollup, sumSql } from '../../db/rollups/index.ts';
import { companies } from '../../db/schema/index.ts';

export const allCompanies = (db: Db) => db.select().from(companies).orderBy(companies.slug);

/** By id or name. */
export async function findCompanyByName(db: Db, text: string) {
  const match = isUuid(text) ? eq(companies.id, text) : eq(companies.slug, slugOf(text));
  return (await db.select().from(companies).where(match))[0];
}

export async function companiesWithCounts(db: Db) {
  const query = sql`select company_id, ${sumSql()} as n from ${rollupQuery(submissionRollup, { by: ['company_id'] })} group by 1`;
  const counts = new Map(
    (await queryRows<{ company_id: string; n: number }>(db, query)).map((r) => [r.company_id, r.n]),
  );
  return (await allCompanies(db)).map((company) => ({
    ...company,
    submission_count: counts.get(company.id) ?? 0,
  }));
}
