import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { isSimilar } from '../../../audio/index.ts';
import { inIds, uuidArraySql, type Db } from '../../../db/index.ts';
import { duplicates, files, fingerprints } from '../../../db/schema/index.ts';
import { duplicatesOf } from './find.ts';
import { similarTo } from './similar.ts';

type Link = typeof duplicates.$inferSelect;

/** How many of a withdrawn recording's earliest copies each later copy is compared with. */
const COMPARED_COPIES = 10;

const isOriginal = eq(files.kind, 'original');

/** Loads these submissions and all their identical copies, in the order in which they were uploaded. */
function inUploadOrder(tx: Db, ids: string[]) {
  const hashes = tx
    .select({ sha256: files.sha256 })
    .from(files)
    .where(and(isOriginal, inIds(files.submission_id, ids)));
  // A sender can state any `submitted_at`, but events are numbered as they happen.
  const firstEvent = sql`(select min(id) from events where events.submission_id = files.submission_id)`;
  return tx
    .select({
      id: files.submission_id,
      sha256: files.sha256,
      keys: fingerprints.keys,
      data: fingerprints.data,
    })
    .from(files)
    .leftJoin(fingerprints, eq(fingerprints.submission_id, files.submission_id))
    .where(and(isOriginal, inArray(files.sha256, hashes)))
    .orderBy(firstEvent, files.submission_id);
}

type Sound = Awaited<ReturnType<typeof inUploadOrder>>[number];

/** Searches the index for the earliest similar submission, and returns it if it came before this one. */
async function searchForEarlier(tx: Db, { id, keys, data }: Sound) {
  if (!keys || !data) return undefined;
  // Probes are not stored, so its own keys stand in for them.
  const others = (await similarTo(tx, { probes: keys, data })).filter((other) => other !== id);
  if (!others.length) return undefined;
  const [earliest] = await inUploadOrder(tx, [id, ...others]);
  return earliest?.id === id ? undefined : earliest;
}

/**
 * Makes a new link for each `unmatched` submission that has an earlier copy, so that only the first of a set of copies
 * goes unflagged. It looks for an identical file, then among the others that were linked to the same withdrawn
 * recordings, and then in the index. `lost` gives the withdrawn recordings that each submission was linked to.
 */
async function matchAgain(tx: Db, unmatched: Set<string>, lost: Map<string, string[]>) {
  const links: Link[] = [];
  const firstByHash = new Map<string, Sound>();
  const copiesByWithdrawn = new Map<string, Sound[]>();
  for (const sound of await inUploadOrder(tx, [...lost.keys()])) {
    const { id, sha256, data } = sound;
    const withdrawn = lost.get(id) ?? [];
    const identical = firstByHash.get(sha256);
    if (unmatched.has(id)) {
      const copies = new Set(withdrawn.flatMap((each) => copiesByWithdrawn.get(each) ?? []));
      const match =
        identical ??
        [...copies].find((copy) => data && copy.data && isSimilar(data, copy.data)) ??
        (await searchForEarlier(tx, sound));
      if (match)
        links.push({ submission_id: id, match_id: match.id, kind: identical ? 'identical' : 'similar' });
    }
    if (!identical) firstByHash.set(sha256, sound);
    for (const each of withdrawn) {
      const copies = copiesByWithdrawn.get(each) ?? [];
      if (copies.length < COMPARED_COPIES) copiesByWithdrawn.set(each, [...copies, sound]);
    }
  }
  return links;
}

/**
 * Removes the fingerprints and links of submissions whose files have been withdrawn. A submission has only so many
 * links, so one that loses them all may still be a copy, and is matched again. Returns those that are no longer copies.
 */
export async function removeFingerprints(tx: Db, ids: string[]) {
  await tx.delete(fingerprints).where(inIds(fingerprints.submission_id, ids));
  const removed = await tx
    .delete(duplicates)
    .where(or(inIds(duplicates.submission_id, ids), inIds(duplicates.match_id, ids)))
    .returning();
  const unmatched = new Set(removed.map((link) => link.submission_id));
  for (const link of await duplicatesOf(tx, [...unmatched])) unmatched.delete(link.submission_id);

  const withdrawn = new Set(ids);
  const lost = new Map<string, string[]>();
  for (const { submission_id, match_id } of removed) {
    const [gone, other] = withdrawn.has(match_id) ? [match_id, submission_id] : [submission_id, match_id];
    if (!withdrawn.has(other)) lost.set(other, [...(lost.get(other) ?? []), gone]);
  }
  const links = lost.size ? await matchAgain(tx, unmatched, lost) : [];
  if (links.length)
    await tx.execute(sql`insert into duplicates (submission_id, match_id, kind) select * from unnest(
      ${uuidArraySql(links.map((link) => link.submission_id))},
      ${uuidArraySql(links.map((link) => link.match_id))},
      ${sql.param(links.map((link) => link.kind))}::text[])`);
  for (const link of links) unmatched.delete(link.submission_id);
  return [...unmatched];
}
