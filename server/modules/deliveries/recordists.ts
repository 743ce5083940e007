import { sql } from 'drizzle-orm';
import { memoize } from 'es-toolkit';
import { Email } from '#contract/api/common';
import { queryRows, type Db } from '../../db/index.ts';
import type { CompanyRow } from '../../db/schema/index.ts';

/**
 * Returns the function that gives the contributor for a name in a company's manifest. Two companies can each have a
 * recordist "R1", so a handle that has only recorded for others gets the company's name after it. An email is one person.
 */
export const recordistNamer = (db: Db, company: Pick<CompanyRow, 'id' | 'name'>) =>
  memoize(async (written: string) => {
    if (Email.safeParse(written).success) return written;
    const handle = written.normalize('NFC').toLowerCase();
    // The name in brackets may be an earlier one of the company.
    const namesakes = await queryRows<{ handle: string; is_theirs: boolean }>(
      db,
      sql`select handle, exists (select from submissions where contributor_id = users.id and company_id = ${company.id}) as is_theirs
        from users where (handle = ${handle} or starts_with(handle, ${`${handle} (`}))
          and exists (select from submissions where contributor_id = users.id)
        order by handle`,
    );
    const labelled = `${written} (${company.name})`;
    const plain = namesakes.find((user) => user.handle === handle);
    if (!plain || plain.is_theirs) return written;
    return namesakes.find(({ is_theirs }) => is_theirs)?.handle ?? labelled;
  });
