import type { Outbox } from './Outbox.ts';

/** Sending waits this long, so that the next clip's sound starts first. */
const sendDelayMs = 150;
const firstRetryMs = 1000;
const slowestRetryMs = 15_000;

/** Sends the outbox whenever it has entries, backing off on failures. Returns a function that stops it. */
export function keepSending(outbox: Outbox) {
  const running = new AbortController();
  const { signal } = running;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = firstRetryMs;

  async function attempt() {
    clearTimeout(timer);
    try {
      await outbox.flush();
    } finally {
      clearTimeout(timer);
      timer = undefined;
      schedule();
    }
  }

  function schedule() {
    const { unsent, stalled } = outbox.getState();
    if (!stalled) retryMs = firstRetryMs;
    if (signal.aborted || timer !== undefined || !unsent.length) return;
    timer = setTimeout(attempt, stalled ? retryMs : sendDelayMs);
    if (stalled) retryMs = Math.min(2 * retryMs, slowestRetryMs);
  }

  const unsubscribe = outbox.subscribe(schedule);
  window.addEventListener('online', attempt, { signal });
  window.addEventListener('storage', () => outbox.refresh(), { signal });
  schedule();

  return () => {
    running.abort();
    unsubscribe();
    clearTimeout(timer);
  };
}
