import { useEffect, useRef } from 'react';

/**
 * Returns a reader of the milliseconds for which the page has been visible or its audio playing. It starts again with
 * each `subject`.
 */
export function useActiveTime(playing: boolean, subject?: unknown) {
  const clock = useRef<{ total: number; since?: number }>({ total: 0 });

  useEffect(() => {
    const state = clock.current;
    function settle(active: boolean) {
      const now = performance.now();
      state.total += now - (state.since ?? now);
      state.since = active ? now : undefined;
    }
    const update = () => settle(playing || document.visibilityState === 'visible');
    update();
    document.addEventListener('visibilitychange', update);
    return () => {
      document.removeEventListener('visibilitychange', update);
      settle(false);
    };
  }, [playing]);

  useEffect(() => {
    const state = clock.current;
    state.total = 0;
    state.since &&= performance.now();
  }, [subject]);

  return () => {
    const { total, since } = clock.current;
    return Math.round(total + (since === undefined ? 0 : performance.now() - since));
  };
}
