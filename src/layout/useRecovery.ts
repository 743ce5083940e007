import { useEffect, useState } from 'react';
import { ScriptError } from '../components/lazyNamed.ts';
import type { MessageKey } from '../i18n/index.ts';

const retryMs = 3000;

/** Browsers remember a script that failed until the page is reloaded, so this outlives any one screen. */
let failedWhileUnreachable = false;

const isReachable = () =>
  fetch('/', { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** Reloading with no network would leave the browser's own error page, where nothing sends the outbox. */
async function reloadIfReachable() {
  if (await isReachable()) location.reload();
}

/** Says what went wrong with a screen, and gives a safe reload. One that failed for lack of network reloads by itself. */
export function useRecovery(error: unknown) {
  const isScript = error instanceof ScriptError;
  const [unreachable, setUnreachable] = useState(!navigator.onLine);

  useEffect(() => {
    if (!isScript) return;
    let shown = true;
    async function check() {
      const reachable = await isReachable();
      failedWhileUnreachable ||= !reachable;
      if (!shown) return;
      if (reachable && failedWhileUnreachable) location.reload();
      else setUnreachable(!reachable);
    }
    void check();
    const timer = setInterval(() => failedWhileUnreachable && void check(), retryMs);
    return () => {
      shown = false;
      clearInterval(timer);
    };
  }, [isScript]);

  const title: MessageKey = isScript ? 'shell.notLoaded' : 'shell.crashed';
  const hint: MessageKey | undefined = isScript
    ? unreachable
      ? 'shell.offline'
      : 'shell.updated'
    : undefined;
  return { title, hint, reload: reloadIfReachable };
}
