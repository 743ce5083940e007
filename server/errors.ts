import type { RefusalCode } from '#contract/contributing';

export type RefusalKind =
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'too_large'
  | 'invalid'
  | 'too_many'
  | 'disk_full'
  | 'unavailable';

/** An expected error. Its message is shown to the person who asked, and its kind decides the HTTP status. */
export class Refusal extends Error {
  static unauthenticated = (message: string) => new Refusal('unauthenticated', message);
  static forbidden = (message: string) => new Refusal('forbidden', message);
  static notFound = (message: string) => new Refusal('not_found', message);
  static conflict = (message: string) => new Refusal('conflict', message);
  static tooLarge = (message: string) => new Refusal('too_large', message);
  static invalid = (message: string, field?: string) => new Refusal('invalid', message, field);
  static tooMany = (message: string) => new Refusal('too_many', message);
  static diskFull = (message: string) => new Refusal('disk_full', message);
  static unavailable = (message: string, options?: ErrorOptions) =>
    new Refusal('unavailable', message, undefined, options);

  constructor(
    readonly kind: RefusalKind,
    message: string,
    /** The field that is at fault, where the kind is `invalid`. */
    readonly field?: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** This is sent beside the message, to an app that explains refusals in its own words. */
  reason?: { code: RefusalCode; retryAfterSeconds?: number };

  withCode(code: RefusalCode, retryAfterSeconds?: number) {
    this.reason = { code, retryAfterSeconds };
    return this;
  }
}

export function orNotFound<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw Refusal.notFound(`${what} not found.`);
  return value;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** An error, followed by its chain of causes. Drivers often wrap the error that carries the code. */
export function causesOf(error: unknown): (Error & { code?: string })[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

export const hasCode = (error: unknown, ...codes: string[]) =>
  causesOf(error).some(({ code }) => code !== undefined && codes.includes(code));

const unreachable = [
  'ECONNREFUSED',
  'ECONNRESET',
  'ETIMEDOUT',
  'EPIPE',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
];
// These are PostgreSQL's codes for shutting down, crashed, starting up and out of connections.
const notServing = ['57P01', '57P02', '57P03', '53300'];
// The driver gives these errors no code, so they are known by their message.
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

/** Explains a full disk or a database problem as a refusal. Any other unexpected error is a bug, and gives null. */
export function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error;
  if (hasCode(error, 'ENOSPC', 'EDQUOT', '53100'))
    return Refusal.diskFull(
      "The server's disk is full, so this was not done. Free some space and try again.",
    );
  if (
    hasCode(error, ...unreachable, ...notServing) ||
    causesOf(error).some(({ message }) => dropped.test(message))
  )
    return Refusal.unavailable('The database cannot be reached just now. Please try again.');
  for (const { code = '', message } of causesOf(error))
    if (setupAdvice[code]) return Refusal.unavailable(`${setupAdvice[code]} (${message}).`);
  return null;
}

/** Describes the root cause for the log. The errors around it quote a query's parameters, which can be personal. */
export function describeError(error: unknown) {
  const root = causesOf(error).at(-1);
  return { cause: root?.message ?? String(error), code: root?.code, stack: root?.stack };
}
