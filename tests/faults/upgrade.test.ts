import { rmSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '../../server/db/embedded.ts';
import { migrate } from '../../server/db/migrate.ts';
import { tempFolder } from '../support/template.ts';

const BEFORE_SEARCH = 9;

test(
  'an upgrade indexes awkward metadata, and drops the targets of categories that are gone',
  { timeout: 120_000 },
  async () => {
    const folder = tempFolder();
    const database = await openEmbedded(path.join(folder, 'db'));
    onTestFinished(() => database.close().then(() => rmSync(folder, { recursive: true })));
    const { db } = database;
    await migrate(db, BEFORE_SEARCH);
    const free = JSON.stringify({ device_info: 'half \ud800', submission_metadata: { 'a\0': ['Señal\0'] } });
    await db.execute(sql`
    with category as (insert into categories (name, slug) values ('Dog', 'dog') returning id),
    targets as (
      insert into performance_targets (target_type, subject, metric, target_value)
      select 'category', id::text, 'approval_rate', 1 from category
      union all select 'category', gen_random_uuid()::text, 'approval_rate', 2
      union all select 'role', 'qa', 'approval_rate', 3),
    submission as (
      insert into submissions (status, category_id, submitted_at, device, flags)
      select 'pending', id, now(), '', 0 from category returning id)
    insert into submission_details (submission_id, original_name, free, duration_s, sample_rate, channels, peaks)
    select id, 'É.wav', ${free}::text::json, 1.5, 8000, 1, '' from submission`);

    await migrate(db);
    const rows = async (query) => (await db.execute(query)).rows;
    expect(
      await rows(
        sql`select file_name, metadata, duration_s, sample_rate, loudness_lufs from submission_search, submissions`,
      ),
    ).toEqual([
      {
        file_name: 'e.wav',
        metadata: 'senal\ufffd',
        duration_s: 1.5,
        sample_rate: 8000,
        loudness_lufs: null,
      },
    ]);
    expect(await rows(sql`select target_value as kept from performance_targets order by 1`)).toEqual([
      { kept: 1 },
      { kept: 3 },
    ]);
  },
);
