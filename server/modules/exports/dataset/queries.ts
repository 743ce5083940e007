import { sql, type SQL } from 'drizzle-orm';
import type { DecisionMethod } from '#contract/constants';
import { queryRows, type Db } from '../../../db/index.ts';
import type { FreeFields } from '../../../db/schema/index.ts';
import { stampSql, type Stamp } from '../../datasets/index.ts';

export interface Clip {
  id: string;
  contributor_id: string | null;
  submitted_at: string;
  label: string;
  original_name: string;
  external_id: string | null;
  sha256: string | null;
  ext: string;
  size: number;
  flags: number;
  duration_s: number;
  sample_rate: number;
  channels: number;
  peak_dbfs: number | null;
  rms_dbfs: number | null;
  loudness_lufs: number | null;
  free: FreeFields;
  stamp: Stamp | null;
  /** How it was approved. */
  method: DecisionMethod;
}

const BATCH = 500;

/** Yields the clips in batches, oldest first. It holds no transaction open, so reviewing goes on meanwhile. */
export async function* batchesOf(db: Db, where: SQL) {
  const batchAfter = (last?: Clip) =>
    queryRows<Clip>(
      db,
      sql`select s.id, contributor_id, submitted_at::text, flags, c.name as label, sha256, ext, size::float8, original_name,
          external_id, d.duration_s, d.sample_rate, channels, peak_dbfs, rms_dbfs, d.loudness_lufs, free, ${stampSql} as stamp,
          (select method from reviews where submission_id = s.id and revoked_at is null) as method
        from (select * from submissions where ${where} ${last ? sql`and (submitted_at, id) > (${last.submitted_at}, ${last.id})` : sql``}
          order by submitted_at, id limit ${BATCH}) s
        join categories c on c.id = category_id
        join submission_details d on d.submission_id = s.id
        left join files f on f.submission_id = s.id and kind = 'original'
        order by s.submitted_at, s.id`,
    );
  for (let batch = await batchAfter(); batch.length; batch = await batchAfter(batch.at(-1))) yield batch;
}
