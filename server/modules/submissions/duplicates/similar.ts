import { sql } from 'drizzle-orm';
import { isSimilar, MAX_CLIPS_PER_KEY, rankCandidates, type Fingerprint } from '../../../audio/index.ts';
import { idsOf, inIds, queryRows, type Db } from '../../../db/index.ts';
import { fingerprints } from '../../../db/schema/index.ts';

/** Looks each probe up in the index of fingerprint keys, and gives the submissions that have it. */
async function submissionsByKey(tx: Db, probes: number[]): Promise<Iterable<string[]>> {
  const probesSql = sql`${`{${probes.join()}}`}::text::int[]`;
  // Usually a handful of clips hold any of the keys, and one pass over the index finds them all.
  const query = sql`select submission_id as id, keys from fingerprints where keys && ${probesSql} limit ${MAX_CLIPS_PER_KEY}`;
  const holders = await queryRows<{ id: string; keys: number[] }>(tx, query);
  if (holders.length < MAX_CLIPS_PER_KEY) {
    const byKey = new Map(probes.map((key): [number, string[]] => [key, []]));
    for (const { id, keys } of holders) for (const key of keys) byKey.get(key)?.push(id);
    return byKey.values();
  }
  // Some keys are common. Each key now gets a limit of its own, so that they cannot crowd out the rare ones.
  const perKeyQuery = sql`select array_agg(submission_id::text) as ids from unnest(${probesSql}) probe,
      lateral (select submission_id from fingerprints where keys @> array[probe] limit ${MAX_CLIPS_PER_KEY}) holders
    group by probe`;
  const perKey = await queryRows<{ ids: string[] }>(tx, perKeyQuery);
  return perKey.map(({ ids }) => ids);
}

/** Finds the submissions that sound like this fingerprint, with the most likely first. */
export async function similarTo(tx: Db, { probes, data }: Pick<Fingerprint, 'probes' | 'data'>) {
  // The planner expects many rows to match, and would read the whole table in search of them.
  await tx.execute(sql`set local enable_seqscan = off`);
  const candidates = rankCandidates(await submissionsByKey(tx, probes));
  await tx.execute(sql`set local enable_seqscan = on`);
  if (!candidates.length) return [];
  const stored = await tx
    .select({ id: fingerprints.submission_id, data: fingerprints.data })
    .from(fingerprints)
    .where(inIds(fingerprints.submission_id, candidates));
  const similar = new Set(idsOf(stored.filter((row) => isSimilar(data, row.data))));
  return candidates.filter((id) => similar.has(id));
}
