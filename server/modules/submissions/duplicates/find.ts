import { and, eq } from 'drizzle-orm';
import type { Fingerprint } from '../../../audio/index.ts';
import { inIds, type Db } from '../../../db/index.ts';
import { duplicates, files, fingerprints } from '../../../db/schema/index.ts';
import { similarTo } from './similar.ts';

type Match = Pick<typeof duplicates.$inferInsert, 'match_id' | 'kind'>;

const MAX_MATCHES = 10;

/** The caller holds the uploads lock, so that when two copies are sent at once, the second sees the first. */
export async function findDuplicates(
  tx: Db,
  sound: { sha256: string; silent: boolean; fingerprint: Fingerprint | null },
) {
  if (sound.silent) return [];
  const identical = await tx
    .select({ id: files.submission_id })
    .from(files)
    .where(and(eq(files.sha256, sound.sha256), eq(files.kind, 'original')))
    .limit(MAX_MATCHES);
  const kinds = new Map<string, Match['kind']>(identical.map(({ id }) => [id, 'identical']));
  if (sound.fingerprint && kinds.size < MAX_MATCHES)
    for (const id of await similarTo(tx, sound.fingerprint)) kinds.set(id, kinds.get(id) ?? 'similar');
  return [...kinds].slice(0, MAX_MATCHES).map(([match_id, kind]): Match => ({ match_id, kind }));
}

export async function saveFingerprint(
  tx: Db,
  submission_id: string,
  fingerprint: Fingerprint | null,
  matches: Match[],
) {
  if (fingerprint)
    await tx.insert(fingerprints).values({ submission_id, keys: fingerprint.keys, data: fingerprint.data });
  if (matches.length)
    await tx.insert(duplicates).values(matches.map((match) => ({ ...match, submission_id })));
}

export const duplicatesOf = (db: Db, submissionIds: string[]) =>
  db
    .select()
    .from(duplicates)
    .where(inIds(duplicates.submission_id, submissionIds))
    .orderBy(duplicates.kind, duplicates.match_id);
