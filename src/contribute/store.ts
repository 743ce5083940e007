import { attempt } from 'es-toolkit';
import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and that components can follow. */
export function createStore<Value>(value: Value) {
  const listeners = new Set<() => void>();
  const get = () => value;
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return {
    get,
    set(next: Value) {
      value = next;
      for (const listener of listeners) listener();
    },
    useValue: () => useSyncExternalStore(subscribe, get),
  };
}

/** A store that the browser remembers, and that other tabs share. Where storage is blocked, it lasts for the visit. */
export function rememberedStore(key: string) {
  const read = () => attempt(() => localStorage.getItem(key))[1];
  const store = createStore(read());
  addEventListener('storage', () => store.set(read()));
  return {
    ...store,
    set(next: string | null) {
      attempt(() => (next === null ? localStorage.removeItem(key) : localStorage.setItem(key, next)));
      store.set(next);
    },
  };
}

/** `crypto.randomUUID` would be missing on a page that is served without https. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
