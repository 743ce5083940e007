import { sql } from 'drizzle-orm';
import { queryPrepared, type Db } from '../../db/index.ts';
import { settings } from '../../db/schema/index.ts';

type Key =
  | 'secret'
  | 'categories_seeded'
  | 'address'
  | 'currency'
  | 'policy'
  | 'contributor_limits'
  | 'model_download'
  | 'model_fit'
  | 'payouts_frozen'
  | 'payouts_paused_until'
  | 'payouts_problem'
  | 'payouts_sender_problem';

export async function readSetting(db: Db, key: Key) {
  const query = sql`select value from settings where key = ${key}`;
  const [row] = await queryPrepared<{ value: string }>(db, query);
  return row?.value;
}

export async function writeSetting(db: Db, key: Key, value: string) {
  await db
    .insert(settings)
    .values({ key, value })
    .onConflictDoUpdate({ target: settings.key, set: { value } });
}

/** Stores the value unless the key already has one, and returns whether it did. */
export async function writeSettingOnce(db: Db, key: Key, value: string) {
  return (await db.insert(settings).values({ key, value }).onConflictDoNothing().returning()).length > 0;
}
