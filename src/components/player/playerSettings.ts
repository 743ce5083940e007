export interface PlayerSettings {
  levelled: boolean;
  spectrogram: boolean;
}

// Not in react-admin's store, which is emptied at logout and which only components can read.
const storageKey = 'earshot.player';
const listeners = new Set<() => void>();

function read(): PlayerSettings {
  const defaults = { levelled: true, spectrogram: true };
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(storageKey) ?? '{}') };
  } catch {
    return defaults;
  }
}

let settings: PlayerSettings | undefined;

/** Shared by every player, and remembered by the browser. */
export const playerSettings = {
  get: () => (settings ??= read()),
  toggle(name: keyof PlayerSettings) {
    settings = { ...playerSettings.get(), [name]: !playerSettings.get()[name] };
    for (const listener of listeners) listener();
    localStorage.setItem(storageKey, JSON.stringify(settings));
  },
  subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};
