import { sql } from 'drizzle-orm';
import type { Log } from '../context.ts';
import { yieldToRequests } from '../db/batches.ts';
import { queryRows, type Database, type Db } from '../db/db.ts';
import { allRollups, compactRollupsInBatches } from '../db/rollups/index.ts';
import { describeError } from '../faults.ts';

const COMPACT_EVERY_MS = 2000;
const TALLY_VACUUM_ROWS = 10_000;
const FULL_VACUUM_ROWS = 200_000;

/** The embedded database has no autovacuum, and answers nothing else while a statement runs. */
async function vacuumTableByTable(db: Db) {
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select relid::regclass::text as name from pg_stat_user_tables`,
  );
  for (const { name } of tables)
    for (const command of ['vacuum', 'analyze']) {
      await yieldToRequests();
      await db.execute(sql.raw(`${command} ${name}`));
    }
}

/** Keeps reads quick. No answer depends on it having run, so it needs no queue. Returns how to stop it. */
export function startHousekeeping({ db, embedded }: Database, log: Log) {
  let [sinceTallyVacuum, sinceFullVacuum, fullVacuumAt] = [0, 0, TALLY_VACUUM_ROWS];
  let running: Promise<void> | undefined;

  async function tidy() {
    // Every write leaves tally rows, so their number also tells how much the other tables have changed.
    const folded = await compactRollupsInBatches(db);
    sinceTallyVacuum += folded;
    sinceFullVacuum += folded;
    if (embedded && sinceFullVacuum >= fullVacuumAt) {
      await vacuumTableByTable(db);
      [sinceTallyVacuum, sinceFullVacuum, fullVacuumAt] = [
        0,
        0,
        Math.min(2 * fullVacuumAt, FULL_VACUUM_ROWS),
      ];
    } else if (sinceTallyVacuum >= TALLY_VACUUM_ROWS) {
      const tables = allRollups.map((source) => source.rollupTable).join(', ');
      await db.execute(sql.raw(`vacuum (skip_locked, truncate false) ${tables}`));
      sinceTallyVacuum = 0;
    }
  }

  const timer = setInterval(() => {
    running ??= tidy()
      .catch((error: unknown) => log.warn(describeError(error), 'housekeeping failed'))
      .finally(() => (running = undefined));
  }, COMPACT_EVERY_MS).unref();

  return async () => {
    clearInterval(timer);
    await running;
  };
}
