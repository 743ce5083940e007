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
  return null;
}

/** For logs: the root cause, without the query parameters that wrappers quote, which can be personal. */
export function describeFault(error: unknown) {
  const root = causesOf(error).at(-1);
  return { cause: root?.message ?? String(error), code: root?.code, stack: root?.stack };
}
