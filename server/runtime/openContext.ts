import { randomBytes, randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { firebaseVerifier } from '../adapters/identity/firebase.ts';
import { paypalProvider } from '../adapters/payments/paypal.ts';
import { diskStorage } from '../adapters/storage/disk.ts';
import { createAudioPool } from '../audio/index.ts';
import type { Config } from '../config.ts';
import type { Adapters, Context } from '../context.ts';
import type { Database } from '../db/index.ts';
import { hasSchema, migrate } from '../db/migrate.ts';
import { orNotFound, Refusal } from '../errors.ts';
import { dataPaths, noCollection } from '../files/dataFolder.ts';
import { removeStaleTempFiles } from '../files/staleTempFiles.ts';
import { seedCategories } from '../modules/categories/index.ts';
import { pinCurrency } from '../modules/ledger/index.ts';
import { readSetting, writeSettingOnce } from '../modules/settings/index.ts';
import { startHousekeeping } from './housekeeping.ts';

const WEEK_MS = 7 * 86_400_000;

async function openDatabase({ databaseUrl, data }: Config, log: Logger): Promise<Database> {
  return databaseUrl
    ? (await import('../db/postgres.ts')).openPostgres(databaseUrl, log)
    : (await import('../db/embedded.ts')).openEmbedded(dataPaths(data).database);
}

/** On PostgreSQL other processes may be using the same folder, so only old temporary files are deleted. */
async function newTempRoot(root: string, alone: boolean) {
  await removeStaleTempFiles(root, alone ? 0 : WEEK_MS);
  return join(root, randomUUID());
}

async function openStorage({ s3, data }: Config) {
  if (!s3) return diskStorage(dataPaths(data).files);
  const { s3Storage, bucketErrorCause } = await import('../adapters/storage/s3.ts');
  const storage = s3Storage(s3);
  await storage.check().catch((error: unknown) => {
    throw Refusal.unavailable(
      `Bad setting S3_BUCKET: cannot open "${s3.bucket}" (${bucketErrorCause(error)})`,
    );
  });
  return storage;
}

/** Opens the adapters that the settings choose. With the embedded database, the caller must hold the folder's lock. */
export async function openAdapters(config: Config, log: Logger, now = () => new Date()) {
  const storage = await openStorage(config);
  const tempRoot = await newTempRoot(dataPaths(config.data).temp, !config.databaseUrl);
  const database = await openDatabase(config, log);
  const adapters: Adapters = {
    config,
    db: database.db,
    snapshot: database.snapshot,
    storage,
    audio: createAudioPool(),
    identity: config.firebase && firebaseVerifier(config.firebase),
    payments: config.paypal && paypalProvider(config.paypal, log, now),
    tempRoot,
    log,
    now,
  };
  async function close() {
    await adapters.audio.close();
    storage.close?.();
    await database.close();
    await rm(tempRoot, { recursive: true, force: true });
  }
  return { adapters, database, close };
}

/** Migrates the database, gives a new one its first rows, and returns the secret that signs links. */
async function prepareDatabase({ db, config }: Adapters, mayCreate: boolean) {
  if (!mayCreate && !(await hasSchema(db))) throw noCollection(config);
  await migrate(db);
  await seedCategories(db);
  await pinCurrency(db, config.currency);
  await writeSettingOnce(db, 'secret', randomBytes(32).toString('hex'));
  return orNotFound(await readSetting(db, 'secret'), 'The signing secret');
}

interface Options extends Partial<Pick<Context, 'now' | 'wake'>> {
  /** Whether an empty database may be made into a new collection. */
  mayCreate?: boolean;
}

/** Builds the context that services need. A command runs no background jobs, so by default `wake` does nothing. */
export async function openContext(config: Config, log: Logger, options: Options = {}) {
  const { now, wake = () => undefined, mayCreate = true } = options;
  const { adapters, database, close } = await openAdapters(config, log, now);
  const secret = await prepareDatabase(adapters, mayCreate).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const ctx: Context = { ...adapters, secret, wake };
  const stopHousekeeping = startHousekeeping(database, log);
  return { ctx, database, close: () => stopHousekeeping().then(close) };
}
