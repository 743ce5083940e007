import { and, eq, or, sql } from 'drizzle-orm';
import { isSimilar, MAX_CANDIDATES, MIN_SHARED_KEYS, type Fingerprint } from '../../audio/index.ts';
import { among, rows, type Db } from '../../db/db.ts';
import { duplicates, files, fingerprints } from '../../db/schema/index.ts';

type Match = Pick<typeof duplicates.$inferInsert, 'match_id' | 'kind'>;

const MAX_MATCHES = 10;
/** A sound that was sent thousands of times must not slow its next look-up. */
const MAX_SCANNED = 1000;

async function similarTo(tx: Db, { probes, data }: Fingerprint) {
  // With this many probes the planner expects most rows to match, and would read them all.
  await tx.execute(sql`set local enable_seqscan = off`);
  const sharing = await rows<{ id: string; keys: number[]; data: Uint8Array }>(
    tx,
    sql`select submission_id as id, keys, data from fingerprints where keys && ${`{${probes.join()}}`}::text::int[] limit ${MAX_SCANNED}`,
  );
  await tx.execute(sql`set local enable_seqscan = on`);
  const probed = new Set(probes);
  return sharing
    .map((row) => ({ ...row, shared: row.keys.filter((key) => probed.has(key)).length }))
    .filter(({ shared }) => shared >= MIN_SHARED_KEYS)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MAX_CANDIDATES)
    .filter((candidate) => isSimilar(data, candidate.data))
    .map(({ id }) => id);
}

/** The caller holds the arrivals turn, so that of two copies sent at once the second sees the first. */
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

export async function rememberSound(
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
    .where(among(duplicates.submission_id, submissionIds))
    .orderBy(duplicates.kind, duplicates.match_id);

/** Answers with the submissions that are left with no match. */
export async function forgetSounds(tx: Db, ids: string[]) {
  await tx.delete(fingerprints).where(among(fingerprints.submission_id, ids));
  const cut = await tx
    .delete(duplicates)
    .where(or(among(duplicates.submission_id, ids), among(duplicates.match_id, ids)))
    .returning();
  const touched = [...new Set(cut.map((link) => link.submission_id))];
  const stillMatched = new Set((await duplicatesOf(tx, touched)).map((link) => link.submission_id));
  return touched.filter((id) => !stillMatched.has(id));
}
