import { importX509, type CryptoKey } from 'jose';
import { z } from 'zod';
import { Refusal } from '../../errors.ts';

const REFETCH_MS = 30_000;

/** Google publishes a map from key id to certificate, which is not a JWK set, so jose cannot fetch it. */
export function googleKeys(url: string) {
  let keys = new Map<string, CryptoKey>();
  let fetchedAt = -Infinity;
  let expiresAt = -Infinity;
  let loading: Promise<void> | undefined;

  async function load(now: number) {
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      const certificates = Object.entries(z.record(z.string(), z.string()).parse(await response.json()));
      const imported = certificates.map(async ([id, pem]) => [id, await importX509(pem, 'RS256')] as const);
      keys = new Map(await Promise.all(imported));
      fetchedAt = now;
      expiresAt =
        now + 1000 * Number(/max-age=(\d+)/.exec(response.headers.get('cache-control') ?? '')?.[1] ?? 300);
    } catch (cause) {
      // This is not a 401, because an outage at Google must not sign everyone out.
      const message = "Could not fetch Google's signing keys. Please try again.";
      throw Refusal.unavailable(message, { cause });
    }
  }

  return async (id: string, now: number) => {
    if (now >= expiresAt || (!keys.has(id) && now - fetchedAt >= REFETCH_MS))
      await (loading ??= load(now).finally(() => (loading = undefined)));
    return keys.get(id);
  };
}
