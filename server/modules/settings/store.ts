import { sql } from 'drizzle-orm';
import { prepared, queryRows, type Db } from '../../db/db.ts';
import { settings } from '../../db/schema/index.ts';

type Key =
  | 'secret'
  | 'categories_seeded'
  | 'address'
  | 'demo'
  | 'currency'
  | 'policy'
  | 'payouts_frozen'
  | 'payouts_paused_until'
  | 'payouts_problem'
  | 'payouts_sender_problem';

export async function readSetting(db: Db, key: Key) {
  const [row] = await queryRows<{ value: string }>(
    db,
    prepared(sql`select value from settings where key = ${key}`),
  );
  return row?.value;
}

export async function writeSetting(db: Db, key: Key, value: string) {
  await db
    .insert(settings)
    .values({ key, value })
    .onConflictDoUpdate({ target: settings.key, set: { value } });
}

/** Stores the value unless there is one. True for the caller that stored it. */
export async function writeSettingOnce(db: Db, key: Key, value: string) {
  return (await db.insert(settings).values({ key, value }).onConflictDoNothing().returning()).length > 0;
}
