import { randomBytes, randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { firebaseVerifier } from '../adapters/identity/firebase.ts';
import { paypalProvider } from '../adapters/payments/paypal.ts';
import { diskStorage } from '../adapters/storage/disk.ts';
import { createAudioPool } from '../audio/index.ts';
import type { Config } from '../config.ts';
import type { Context, Log } from '../context.ts';
import type { Database } from '../db/db.ts';
import { hasSchema, migrate } from '../db/migrate.ts';
import { orNotFound, Refusal } from '../errors.ts';
import { dataPaths, noCollection } from '../files/dataFolder.ts';
import { removeStaleTempFiles } from '../files/staleTempFiles.ts';
import { seedCategories } from '../modules/categories/index.ts';
import { pinCurrency } from '../modules/ledger/index.ts';
import { readSetting, writeSettingOnce } from '../modules/settings/index.ts';
import { startHousekeeping } from './housekeeping.ts';

const WEEK_MS = 7 * 86_400_000;

async function openDatabase({ databaseUrl, data }: Config, log: Log): Promise<Database> {
  return databaseUrl
    ? (await import('../db/postgres.ts')).openPostgres(databaseUrl, log)
    : (await import('../db/embedded.ts')).openEmbedded(dataPaths(data).database);
}

/** On PostgreSQL others may share the folder, so only old leftovers go. */
async function newScratch(root: string, alone: boolean) {
  await removeStaleTempFiles(root, alone ? 0 : WEEK_MS);
  return join(root, randomUUID());
}

async function openStorage({ s3, data }: Config) {
  if (!s3) return diskStorage(dataPaths(data).files);
  const { s3Storage, bucketErrorCause } = await import('../adapters/storage/s3.ts');
  const storage = s3Storage(s3);
  await storage.check().catch((error: unknown) => {
    throw new Refusal(
      'unavailable',
      `Bad setting S3_BUCKET: cannot open "${s3.bucket}" (${bucketErrorCause(error)})`,
    );
  });
  return storage;
}

/** Wires the adapters that the settings choose. With the embedded database, the caller holds the folder's lock. */
export async function openAdapters(config: Config, log: Log, now = () => new Date()) {
  const storage = await openStorage(config);
  const tempRoot = await newScratch(dataPaths(config.data).temp, !config.databaseUrl);
  const database = await openDatabase(config, log);
  const ctx: Context = {
    config,
    db: database.db,
    snapshot: database.snapshot,
    storage,
    audio: createAudioPool(),
    identity: config.firebase && firebaseVerifier(config.firebase),
    payments: config.paypal && paypalProvider(config.paypal, log, now),
    secret: randomBytes(32).toString('hex'),
    tempRoot,
    log,
    now,
    wake: () => undefined,
  };
  async function close() {
    await ctx.audio.close();
    storage.close?.();
    await database.close();
    await rm(tempRoot, { recursive: true, force: true });
  }
  return { ctx, database, close };
}

/** The adapters, over a database that is migrated and kept tidy. */
export async function openContext(
  config: Config,
  log: Log,
  { now, mayCreate = true }: { now?: () => Date; mayCreate?: boolean } = {},
) {
  const { ctx, database, close } = await openAdapters(config, log, now);
  const { db } = ctx;
  try {
    if (!mayCreate && !(await hasSchema(db))) throw noCollection(config);
    await migrate(db);
    await seedCategories(db);
    await pinCurrency(db, config.currency);
    await writeSettingOnce(db, 'secret', ctx.secret);
    ctx.secret = orNotFound(await readSetting(db, 'secret'), 'The signing secret');
  } catch (error) {
    await close();
    throw error;
  }
  const stopHousekeeping = startHousekeeping(database, log);
  return { ctx, database, close: () => stopHousekeeping().then(close) };
}
