import { sql } from 'drizzle-orm';
import type { Stretch } from '#contract/regions';
import type { Side } from '#contract/releases';
import { queryRows, type Db } from '../../../db/index.ts';
import type { Frozen } from '../../../db/schema/index.ts';
import type { Levels, StoredAudio } from '../../datasets/index.ts';
import { idRanges } from '../idRanges.ts';
import type { ReadyRelease } from '../store.ts';
import { formatName } from './layout.ts';

const READ_AT_ONCE = 400;

/** What the holder of another release has of a recording. */
export interface Held {
  side: Side;
  ext: string;
  /** It is null once the recording has been withdrawn. */
  mutes: Stretch[] | null;
  muted_since: boolean;
}

const heldSql = sql`json_build_object('side', side, 'ext', ext, 'mutes', frozen -> 'mutes', 'muted_since', muted_since)`;

/** A recording of a release: what was frozen, and what never changes. */
export interface Member extends StoredAudio, Levels {
  id: string;
  side: Side;
  label: string;
  contributor_id: string | null;
  frozen: Frozen | null;
  released_ext: string;
  external_id: string | null;
  original_name: string;
  duration_s: number;
  sample_rate: number;
  channels: number;
  held: Held | null;
  /** The files in this release's format that have been given out before. */
  files: { sha256: string; mutes: Stretch[] }[];
}

/** Yields a release's recordings in batches, in order of id. No transaction stays open between them. */
export async function* memberBatches(db: Db, release: ReadyRelease, since?: ReadyRelease) {
  for await (const within of idRanges(release.summary.recordings, READ_AT_ONCE))
    yield await queryRows<Member>(
      db,
      sql`select m.submission_id as id, side, label, contributor_id, frozen, m.ext as released_ext, d.*, f.*,
          (select ${heldSql} from release_members
            where release_id = ${since?.id ?? null} and submission_id = m.submission_id and side is not null) as held,
          (select coalesce(json_agg(json_build_object('sha256', sha256, 'mutes', mutes)), '[]') from released_files
            where submission_id = m.submission_id and format = ${formatName(release.choices)}) as files
        from release_members m
        cross join lateral (
          select external_id, original_name, duration_s, sample_rate, channels, peak_dbfs, rms_dbfs, loudness_lufs
          from submission_details where submission_id = m.submission_id limit 1) d
        left join lateral (
          select sha256, ext, size::float8 from files where submission_id = m.submission_id and kind = 'original' limit 1) f on true
        where release_id = ${release.id} and side is not null and ${within(sql`m.submission_id`)}
        order by m.submission_id`,
    );
}

/** Yields the recordings that `since` holds and `release` does not. */
export async function* removedSince(db: Db, release: ReadyRelease, since: ReadyRelease) {
  for await (const within of idRanges(since.summary.recordings, 5 * READ_AT_ONCE)) {
    const members = ({ id }: ReadyRelease) =>
      sql`release_members where release_id = ${id} and side is not null and ${within(sql`submission_id`)}`;
    yield* await queryRows<{ id: string; held: Held }>(
      db,
      sql`select submission_id as id, ${heldSql} as held from ${members(since)}
        and submission_id not in (select submission_id from ${members(release)}) order by submission_id`,
    );
  }
}
