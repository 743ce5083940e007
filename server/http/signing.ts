import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from '../context.ts';
import { Refusal } from '../errors.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Compares in constant time, so that timing gives no hint of the secret. */
export const sameSecret = (given: string, wanted: string) => timingSafeEqual(digest(given), digest(wanted));

export const keyedHash = (ctx: Context, text: string) =>
  createHmac('sha256', ctx.secret).update(text).digest('hex');

/** Builds the query string of a signed link, which lets a browser fetch `subject` for a while without a token. */
export function signedQuery(ctx: Context, subject: string) {
  const expires = Math.ceil(ctx.now().getTime() / 1000 + ctx.config.mediaTtlSeconds);
  return `expires=${expires}&signature=${keyedHash(ctx, `${subject}/${expires}`)}`;
}

export function requireSigned(
  ctx: Context,
  subject: string,
  { expires, signature }: { expires: number; signature: string },
) {
  if (!sameSecret(signature, keyedHash(ctx, `${subject}/${expires}`)))
    throw Refusal.forbidden('This link is not valid.');
  if (expires * 1000 <= ctx.now().getTime()) throw Refusal.forbidden('This link has expired.');
}
