import { causesOf, hasCode, Refusal } from './errors.ts';

const unreachable = [
  'ECONNREFUSED',
  'ECONNRESET',
  'ETIMEDOUT',
  'EPIPE',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
];
// PostgreSQL: shutting down, crashed, starting up, out of connections.
const notServing = ['57P01', '57P02', '57P03', '53300'];
// The driver gives these no code.
const dropped =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection)/;

/** PostgreSQL's codes for a database that answers but is not set up for Earshot, with what its owner can do. */
const grants =
  "The database user lacks a right. As the database's owner, run GRANT CREATE ON DATABASE name TO user " +
  'and GRANT USAGE, CREATE ON SCHEMA public TO user';
const setupAdvice: Partial<Record<string, string>> = {
  '42501': grants,
  // No schema in the search path may be used.
  '3F000': grants,
  '25006': 'The database is read-only. DATABASE_URL must name a primary server that accepts writes',
};

/** The refusal that an error amounts to, or null for a fault of our own. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (hasCode(error, 'ENOSPC', 'EDQUOT', '53100'))
    return new Refusal(
      'disk_full',
      "The server's disk is full, so this was not done. Free some space and try again.",
    );
  if (
    hasCode(error, ...unreachable, ...notServing) ||
    causesOf(error).some(({ message }) => dropped.test(message))
  )
    return new Refusal('unavailable', 'The database cannot be reached just now. Please try again.');
  for (const { code = '', message } of causesOf(error))
    if (setupAdvice[code]) return new Refusal('unavailable', `${setupAdvice[code]} (${message}).`);
  return null;
}

/** For logs: the root cause, without the query parameters that wrappers quote, which can be personal. */
export function describeError(error: unknown) {
  const root = causesOf(error).at(-1);
  return { cause: root?.message ?? String(error), code: root?.code, stack: root?.stack };
}
