import { useEffect, useEffectEvent, useRef } from 'react';

/** Maps a `KeyboardEvent.key`, with letters in lower case, to its action. */
export type Keys = Record<string, (() => void) | undefined | false>;

const fields = 'input:not([type=checkbox], [type=radio]), textarea, [contenteditable], [role=combobox]';
const overlays = '[role=dialog], [role=menu], [role=listbox], .MuiModal-root';
const controls = 'button, select, input, [role=button]';

/** A worn key closes again within a few hundredths of a second. No finger comes back that fast. */
const bounceMs = 40;

let focusedByPointer = false;

function nameOf({ key, code }: KeyboardEvent) {
  // On a Cyrillic or Greek layout, a letter key is known by its position on the keyboard.
  if (/^(?!\p{sc=Latin})\p{L}$/u.test(key) && code.startsWith('Key')) return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * Binds shortcuts for the whole page. Fields, dialogs and the browser's own shortcuts come first. Holding a key down
 * repeats only the arrows. Keys that decide something should `ignoreBounce`, which also covers a focused button.
 */
export function useKeys(keys: Keys, { ignoreBounce = false } = {}) {
  const last = useRef<KeyboardEvent>(undefined);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const bounced =
      ignoreBounce &&
      event.type === 'keydown' &&
      event.key === last.current?.key &&
      event.timeStamp - last.current.timeStamp < bounceMs;
    last.current = event;
    // Firefox presses a button when Space comes up.
    if (event.type === 'keyup' && event.key !== ' ') return;
    if (event.key === 'Tab') focusedByPointer = false;
    const { target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.key || !(target instanceof Element) || target.closest(`${fields}, ${overlays}`)) return;

    const name = nameOf(event);
    const action = keys[name];
    const pressesButton =
      target.matches('button') && (name === 'Enter' || (name === ' ' && !focusedByPointer));
    if (bounced && (action || pressesButton)) return event.preventDefault();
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
    window.addEventListener('keyup', (event) => onKey(event), { signal });
    window.addEventListener('pointerdown', () => (focusedByPointer = true), { signal, capture: true });
    return () => listening.abort();
  }, []);
}
