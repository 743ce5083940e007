import { createStore } from './store.ts';

// Where the page is lives in the fragment, so that Back works. A link also brings its secret there, as #token=… or
// #invite=…, because a browser never sends a fragment to a server.

const hash = createStore(location.hash);
addEventListener('hashchange', () => {
  hash.set(location.hash);
  scrollTo(0, 0);
});

export const addresses = {
  wanted: '#/',
  record: (categoryId: string) => `#/record/${categoryId}`,
  recordings: '#/recordings',
  account: '#/account',
};

export function useAddress() {
  const current = hash.useValue();
  const secrets = new URLSearchParams(current.slice(1));
  const [, screen = '', id] = current.split('/');
  return { screen, id, token: secrets.get('token'), invitation: secrets.get('invite') };
}

/** Takes a link's secret out of the address bar, and out of the tab's history. */
export function forgetLink() {
  history.replaceState(null, '', addresses.wanted);
  hash.set(addresses.wanted);
}
