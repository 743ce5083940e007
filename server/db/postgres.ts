import { drizzle, NodePgDatabase, NodePgSession } from 'drizzle-orm/node-postgres';
import { PgDialect } from 'drizzle-orm/pg-core';
import pg from 'pg';
import type { Logger } from 'pino';
import { hasCode, messageOf, Refusal } from '../errors.ts';
import type { Database, Db } from './db.ts';

/**
 * Our SQL relies on these settings, whatever the defaults of the database or the user are. They are sent as statements,
 * because PgBouncer refuses them as startup options.
 */
const sessionSettings = `
  set timezone = 'UTC';
  set datestyle = 'ISO, MDY';
  set extra_float_digits = 1;
  -- A statement that follows a lock must see what the lock's last holder committed.
  set default_transaction_isolation = 'read committed';
  -- Compiling a plan takes longer than any of our queries runs.
  set jit = off;
  set random_page_cost = 1.1`;

const unverifiedCertificate = [
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
  'ERR_TLS_CERT_ALTNAME_INVALID',
];

/** This driver reads `sslmode` differently from psql, so an address that works there can fail here. */
function tlsAdvice(error: unknown) {
  if (hasCode(error, ...unverifiedCertificate))
    return (
      ". Unlike psql, Earshot checks the server's certificate and host name under sslmode=require and prefer too. " +
      'Write sslmode=verify-full&sslrootcert=FILE with the certificate authority of your database, ' +
      'or sslmode=no-verify to encrypt without that check.'
    );
  if (messageOf(error).includes('does not support SSL'))
    return '. Turn on TLS in the database, or write sslmode=disable.';
  if (/no encryption|SSL required/.test(messageOf(error)))
    return '. If the database asks for TLS, add sslmode=verify-full.';
  return '';
}

/**
 * Drizzle's own `transaction` never gives back a connection whose BEGIN fails, so a few outages would drain the pool
 * for good. This one takes the connection itself.
 */
class PooledDatabase extends NodePgDatabase {
  private readonly databases = new WeakMap<pg.PoolClient, NodePgDatabase>();

  constructor(private readonly pool: pg.Pool) {
    const dialect = new PgDialect();
    super(dialect, new NodePgSession(pool, dialect, undefined), undefined);
  }

  override transaction: NodePgDatabase['transaction'] = async (work, options) => {
    const client = await this.pool.connect();
    const db = this.databases.get(client) ?? drizzle({ client });
    this.databases.set(client, db);
    return db.transaction(work, options).finally(() => client.release());
  };
}

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits this, although its types say void.
    onConnect: (client) => client.query(sessionSettings),
  });
  // Without listeners, a connection that drops ends the process. The query that used it still fails.
  pool.on('error', (error) => log.warn({ cause: error.message }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw Refusal.unavailable(
      `Bad setting DATABASE_URL: cannot connect (${messageOf(error)})${tlsAdvice(error)}`,
    );
  }
  const db: Db = new PooledDatabase(pool);
  return {
    db,
    embedded: false,
    executeSql: (text, values) => pool.query(text, values),
    snapshot: (_folder, read) =>
      db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' }),
    close: () => pool.end(),
  };
}
