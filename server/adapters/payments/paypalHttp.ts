import { z } from 'zod';
import type { PaypalSettings } from '../../config.ts';

const Token = z.object({ access_token: z.string(), expires_in: z.number() });
const EARLY_MS = 60_000;

/** Calls PayPal with a cached token, renewed once on 401. Rejects when there is no answer, or no token. */
export function paypalHttp({ url, clientId, secret, timeoutMs }: PaypalSettings, now: () => Date) {
  let cached: { value: string; until: number } | undefined;

  async function exchange(path: string, init: RequestInit) {
    const response = await fetch(url + path, {
      ...init,
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const text = await response.text();
    let body: unknown;
    try {
      body = JSON.parse(text);
    } catch {
      // This is a gateway's error page, so only the status matters.
    }
    return { status: response.status, headers: response.headers, body };
  }

  async function token() {
    if (cached && now().getTime() < cached.until) return cached.value;
    const { status, body } = await exchange('/v1/oauth2/token', {
      method: 'POST',
      headers: { authorization: `Basic ${Buffer.from(`${clientId}:${secret}`).toString('base64')}` },
      body: new URLSearchParams({ grant_type: 'client_credentials' }),
    });
    const granted = Token.safeParse(body).data;
    if (!granted)
      throw new Error(
        status === 401 ? 'it refused PAYPAL_CLIENT_ID and PAYPAL_SECRET' : `the token request got ${status}`,
      );
    cached = { value: granted.access_token, until: now().getTime() + granted.expires_in * 1000 - EARLY_MS };
    return cached.value;
  }

  async function call(path: string, post?: { requestId: string; body: object }) {
    const attempt = async () => {
      const authorization = `Bearer ${await token()}`;
      if (!post) return exchange(path, { headers: { authorization } });
      const headers = {
        authorization,
        'content-type': 'application/json',
        'paypal-request-id': post.requestId,
      };
      return exchange(path, { method: 'POST', headers, body: JSON.stringify(post.body) });
    };
    const answer = await attempt();
    if (answer.status !== 401) return answer;
    cached = undefined;
    return attempt();
  }

  return { token, call };
}

export type PaypalAnswer = Awaited<ReturnType<ReturnType<typeof paypalHttp>['call']>>;
