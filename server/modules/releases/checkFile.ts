import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { sql } from 'drizzle-orm';
import { limits } from '#contract/constants';
import type { Stretch } from '#contract/regions';
import type { Side } from '#contract/releases';
import { AudioError } from '../../audio/index.ts';
import type { Context } from '../../context.ts';
import { idsOf, queryRows, uuidArraySql } from '../../db/index.ts';
import { hasCode, messageOf } from '../../errors.ts';
import { hashStream, withTempDir } from '../../files/tempFiles.ts';
import { mutesOf } from '../regions/index.ts';
import { similarTo } from '../submissions/index.ts';
import { isMutedSince } from './amendments.ts';
import { releasesHolding } from './queries.ts';
import { sideSql } from './sides/earlier.ts';

export type Finding =
  /** `twin` is a recording that has not been withdrawn, and has the very same file. */
  | { kind: 'withdrawn'; id: string; releases: string[]; twin?: string }
  | { kind: 'muted'; id: string }
  | { kind: 'test'; id: string; by: 'hash' | 'fingerprint' }
  | { kind: 'unreadable'; cause: string };

interface Holder {
  id: string;
  mutes: Stretch[];
  withdrawn: boolean;
  side: Side | null;
}

/** Finds the recordings that have this file, as their original or from a release. */
const holdersOf = (ctx: Context, sha256: string) =>
  queryRows<Holder>(
    ctx.db,
    sql`select s.id, mutes, withdrawn_at is not null as withdrawn, ${sideSql(sql`s.id`)} as side
      from (select submission_id, mutes from released_files where sha256 = ${sha256}
        union select submission_id, '[]' from files where sha256 = ${sha256} and kind = 'original') file
      join submissions s on s.id = submission_id order by s.id`,
  );

/** Several recordings can have one file. A file that is still named after one of them is taken to be that one. */
async function findAmended(ctx: Context, path: string, all: Holder[]): Promise<Finding[]> {
  const named = all.filter(({ id }) => basename(path).includes(id));
  const holders = named.length ? named : all;
  const gone = holders.find(({ withdrawn }) => withdrawn);
  if (gone) {
    const releases = (await releasesHolding(ctx.db, { submission_id: gone.id })).map(({ name }) => name);
    return [{ kind: 'withdrawn', id: gone.id, releases, twin: all.find(({ withdrawn }) => !withdrawn)?.id }];
  }
  const mutedNow = await mutesOf(ctx.db, idsOf(holders));
  const muted = holders.find(({ id, mutes }) => isMutedSince(mutes, mutedNow.get(id)));
  return muted ? [{ kind: 'muted', id: muted.id }] : [];
}

async function findTestRecording(ctx: Context, path: string, holders: Holder[]): Promise<Finding[]> {
  const placed = holders.find(({ side }) => side === 'test') ?? holders.find(({ side }) => side);
  if (placed) return placed.side === 'test' ? [{ kind: 'test', id: placed.id, by: 'hash' }] : [];

  const { fingerprint } = await withTempDir(ctx.tempRoot, (temp) =>
    ctx.audio.inspect(path, temp.newPath(), { maxSeconds: limits.audioSeconds, minSeconds: 0 }),
  );
  if (!fingerprint) return [];
  const similar = await ctx.db.transaction((tx) => similarTo(tx, fingerprint));
  // A search gives only the best few matches, which can all be copies of the test recording, so their links count too.
  const [match] = await queryRows<{ id: string }>(
    ctx.db,
    sql`select id from (select unnest(${uuidArraySql(similar)}) as id
        union select match_id from duplicates where submission_id = any(${uuidArraySql(similar)})) found
      where ${sideSql(sql`found.id`)} = 'test' order by id limit 1`,
  );
  return match ? [{ kind: 'test', id: match.id, by: 'fingerprint' }] : [];
}

/** Says whether an audio file has been withdrawn or muted, and whether it is a test recording in the wrong place. */
export async function checkFile(
  ctx: Context,
  { path, inTestFolder }: { path: string; inTestFolder: boolean },
) {
  const findings: Finding[] = [];
  try {
    const holders = await holdersOf(ctx, (await hashStream(createReadStream(path))).sha256);
    findings.push(...(await findAmended(ctx, path, holders)));
    if (!inTestFolder) findings.push(...(await findTestRecording(ctx, path, holders)));
  } catch (error) {
    if (!(error instanceof AudioError || hasCode(error, 'ENOENT', 'EACCES', 'EPERM', 'EIO'))) throw error;
    findings.push({ kind: 'unreadable', cause: messageOf(error) });
  }
  return findings;
}
