import { localStorageStore, type Store } from 'react-admin';

const store = localStorageStore(undefined, 'earshot');
const keptAtLogout = ['theme', 'locale', 'payouts.decimal'];

export const preferences: Store = {
  ...store,
  reset() {
    const kept = keptAtLogout.map((key) => [key, store.getItem(key)] as const);
    store.reset();
    for (const [key, value] of kept) if (value !== undefined) store.setItem(key, value);
  },
};
