import { useCallback, useSyncExternalStore } from 'react';

const longestMs = 100;
const underWaySeconds = 0.015;

let waiting: Set<() => void> | undefined;
let release = () => {};

/**
 * Drawing a clip competes with starting its sound, and the ear is the quicker to notice. This holds back what
 * `useStore` would draw until the element that `media` gives is under way, or another key is pressed.
 */
export function giveHeadStart(media: () => HTMLAudioElement | undefined) {
  release();
  const held = (waiting = new Set());
  const since = performance.now();
  const poll = setInterval(() => {
    const element = media();
    if (
      !element ||
      element.paused ||
      element.currentTime > underWaySeconds ||
      performance.now() - since > longestMs
    )
      end();
  }, 4);

  function end() {
    clearInterval(poll);
    window.removeEventListener('keydown', end, true);
    waiting = undefined;
    release = () => {};
    for (const draw of held) draw();
  }
  release = end;
  window.addEventListener('keydown', end, true);
}

/** React's useSyncExternalStore, for whatever changes when one clip gives way to the next. */
export function useStore<T>(subscribe: (listener: () => void) => () => void, read: () => T) {
  const yielding = useCallback(
    (draw: () => void) => subscribe(() => (waiting ? waiting.add(draw) : draw())),
    [subscribe],
  );
  return useSyncExternalStore(yielding, read);
}
