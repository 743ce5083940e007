export type RefusalKind =
  | 'unauthenticated'
  | 'forbidden'
  | 'missing'
  | 'conflict'
  | 'too_large'
  | 'invalid'
  | 'disk_full'
  | 'unavailable';

/** An expected "no", whose message is written for the person who asked. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    /** For `invalid`: the field at fault. */
    readonly field?: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function orNotFound<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Refusal('missing', `${what} not found.`);
  return value;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** An error and what caused it: drivers wrap the one that carries the code. */
export function causesOf(error: unknown): (Error & { code?: string })[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

export const hasCode = (error: unknown, ...codes: string[]) =>
  causesOf(error).some(({ code }) => code !== undefined && codes.includes(code));
