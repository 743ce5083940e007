import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import pg from 'pg';
import { migratedFolder, tempFolder } from './template.ts';

/** Set TEST_DATABASE_URL to run the same tests on a PostgreSQL server, in databases of their own. */
export const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** With it, TEST_S3_URL names an S3 server that has a bucket `earshot`, for the key `test` and the secret `test`. */
export const onS3 = onPostgres && Boolean(process.env.TEST_S3_URL);

async function asOwner(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Somewhere empty for a server to keep its data: a folder, the settings that go with it, and how to remove it all. */
export async function freshBackend({ embedded = !onPostgres, migrated = embedded } = {}) {
  const data = migrated ? await migratedFolder() : tempFolder();
  const env = {};
  const name = `earshot_${randomUUID().replaceAll('-', '')}`;
  if (!embedded) {
    await asOwner(`create database ${name}`);
    env.DATABASE_URL = Object.assign(new URL(process.env.TEST_DATABASE_URL), { pathname: name }).href;
    if (onS3)
      Object.assign(env, {
        S3_ENDPOINT: process.env.TEST_S3_URL,
        S3_BUCKET: 'earshot',
        S3_PREFIX: `${name}/`,
        S3_ACCESS_KEY_ID: 'test',
        S3_SECRET_ACCESS_KEY: 'test',
      });
  }
  async function remove() {
    rmSync(data, { recursive: true, force: true });
    if (!embedded) await asOwner(`drop database ${name} with (force)`);
  }
  return { data, env, name, remove };
}
