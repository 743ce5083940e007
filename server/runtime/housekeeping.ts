import { sql } from 'drizzle-orm';
import type { Logger } from 'pino';
import { queryRows, yieldToRequests, type Database, type Db } from '../db/index.ts';
import { allRollups, compactRollupsInBatches } from '../db/rollups/index.ts';
import { describeError } from '../errors.ts';

const COMPACT_EVERY_MS = 2000;
const ROLLUP_VACUUM_ROWS = 10_000;
const FULL_VACUUM_ROWS = 200_000;

/** The embedded database has no autovacuum, and answers nothing else while a statement runs. */
async function vacuumTableByTable(db: Db) {
  const query = sql`select relid::regclass::text as name from pg_stat_user_tables`;
  const tables = await queryRows<{ name: string }>(db, query);
  for (const { name } of tables)
    for (const command of ['vacuum', 'analyze']) {
      await yieldToRequests();
      await db.execute(sql.raw(`${command} ${name}`));
    }
}

/** Compacts the rollups and vacuums, on a timer. This only keeps reads quick. Returns a function that stops it. */
export function startHousekeeping({ db, embedded }: Database, log: Logger) {
  let sinceRollupVacuum = 0;
  let sinceFullVacuum = 0;
  let fullVacuumAt = ROLLUP_VACUUM_ROWS;
  let running: Promise<void> | undefined;

  async function tidy() {
    // Every write appends rollup rows, so their number also tells how much the other tables have changed.
    const compacted = await compactRollupsInBatches(db);
    sinceRollupVacuum += compacted;
    sinceFullVacuum += compacted;
    if (embedded && sinceFullVacuum >= fullVacuumAt) {
      await vacuumTableByTable(db);
      sinceRollupVacuum = 0;
      sinceFullVacuum = 0;
      fullVacuumAt = Math.min(2 * fullVacuumAt, FULL_VACUUM_ROWS);
    } else if (sinceRollupVacuum >= ROLLUP_VACUUM_ROWS) {
      const tables = allRollups.map((rollup) => rollup.rollupTable).join(', ');
      await db.execute(sql.raw(`vacuum (skip_locked, truncate false) ${tables}`));
      sinceRollupVacuum = 0;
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
