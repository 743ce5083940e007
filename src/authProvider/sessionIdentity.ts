import type { ResponseOf } from '#contract/api/calls';
import { type Http, statusOf } from '../dataProvider/index.ts';
import { openDemoPopup } from './demoPopup.ts';
import type { Identity } from './identity.ts';

const storageKey = 'earshot.session';

/** Sessions that Earshot's own server starts, from a sign-in link or the demo's popup. */
export function createSessionIdentity(http: Http): Identity {
  async function redeem(link: string): Promise<ResponseOf<'POST /auth/redeem'>> {
    return (await http('POST', '/auth/redeem', { body: { link } })).json();
  }

  async function endOnServer() {
    const token = localStorage.getItem(storageKey);
    try {
      if (token) await http('POST', '/auth/logout', { token });
    } catch (error) {
      if (statusOf(error) !== 401) throw error;
    }
  }

  return {
    async signIn(credentials) {
      const session = await (credentials.method === 'link' ? redeem(credentials.secret) : openDemoPopup());
      if (!session) return null;
      // The link is spent by now, so a failure to end the previous session must not lose the new one.
      await endOnServer().catch(() => undefined);
      localStorage.setItem(storageKey, session.token);
      return { email: session.email };
    },
    async signOut() {
      await endOnServer();
      localStorage.removeItem(storageKey);
    },
    forget: async () => localStorage.removeItem(storageKey),
    getToken: async () => localStorage.getItem(storageKey),
    watch(onChange) {
      window.addEventListener('storage', ({ key }) => (key === storageKey || key === null) && onChange());
    },
  };
}
