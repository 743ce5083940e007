import { localStorageStore, memoryStore, type Store } from 'react-admin';

const browser = localStorageStore(undefined, 'earshot');
const tab = memoryStore();

/** Ticks and the scroll position belong to one tab, so that another tab cannot change them. */
const storeFor = (key: string) => (/\.(selectedIds|selectedRows|scrollPosition)\b/.test(key) ? tab : browser);

const isKeptAtLogout = (key: string) =>
  /^(theme|locale|payouts\.decimal)$|\.(savedQueries|datatable)/.test(key);

/** react-admin's store. */
export const preferences: Store = {
  ...browser,
  setup() {
    browser.setup();
    tab.setup();
  },
  getItem: (key, fallback) => storeFor(key).getItem(key, fallback),
  setItem(key, value) {
    // A list's filter is in its address and nowhere else, so that a link always shows the same rows.
    if (!key.endsWith('.listParams')) storeFor(key).setItem(key, value);
  },
  removeItem: (key) => storeFor(key).removeItem(key),
  subscribe: (key, callback) => storeFor(key).subscribe(key, callback),
  reset() {
    const kept = Object.entries(browser.listItems?.() ?? {}).filter(([key]) => isKeptAtLogout(key));
    browser.reset();
    tab.reset();
    for (const [key, value] of kept) browser.setItem(key, value);
  },
};
