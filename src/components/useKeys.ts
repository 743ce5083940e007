import { useEffect, useEffectEvent } from 'react';

/** Maps a `KeyboardEvent.key`, with letters in lower case, to its action. */
export type Keys = Record<string, (() => void) | undefined | false>;

const fields = 'input:not([type=checkbox], [type=radio]), textarea, [contenteditable], [role=combobox]';
const overlays = '[role=dialog], [role=menu], [role=listbox], .MuiModal-root';
const controls = 'button, select, input, [role=button]';

let focusedByPointer = false;

function nameOf({ key, code }: KeyboardEvent) {
  // On a Cyrillic or Greek layout, a letter key is known by its position on the keyboard.
  if (/^(?!\p{sc=Latin})\p{L}$/u.test(key) && code.startsWith('Key')) return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * Binds shortcuts for the whole page. Fields, dialogs and the browser's own shortcuts come first. Holding a key down
 * repeats only the arrows.
 */
export function useKeys(keys: Keys) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === 'Tab') focusedByPointer = false;
    const { target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.key || !(target instanceof Element) || target.closest(`${fields}, ${overlays}`)) return;
    // Held on a button, Enter would press it again and again.
    if (event.key === 'Enter' && event.repeat) return event.preventDefault();

    const name = nameOf(event);
    const action = keys[name];
    const arrow = name.startsWith('Arrow');
    // A control reached by Tab keeps its own keys. One that was clicked must not be pressed again by Space.
    const owned = name === ' ' ? target.matches(controls) : arrow && target.matches('select');
    if (!action || (owned && !focusedByPointer)) return;
    event.preventDefault();
    if (event.type === 'keydown' && (arrow || !event.repeat)) action();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', (event) => onKey(event), { signal });
    // Firefox presses a button when Space comes up.
    window.addEventListener('keyup', (event) => event.key === ' ' && onKey(event), { signal });
    window.addEventListener('pointerdown', () => (focusedByPointer = true), { signal, capture: true });
    return () => listening.abort();
  }, []);
}
