/** Someone is waiting for urgent work, such as an upload. Background work is an export. */
export type Priority = 'urgent' | 'background';

/**
 * Shares `size` workers, urgent work first. There is one spare, so that urgent work never waits for a long
 * background job to end, and an export keeps moving during a long import.
 */
export function createQueue(size: number) {
  const running = { urgent: 0, background: 0 };
  const waiting = { urgent: new Set<() => void>(), background: new Set<() => void>() };

  function hasRoom(priority: Priority) {
    const total = running.urgent + running.background;
    return priority === 'urgent'
      ? running.urgent < size && total <= size
      : !running.background || total < size;
  }

  function startWaiting() {
    for (const priority of ['urgent', 'background'] as const)
      for (const start of waiting[priority]) {
        if (!hasRoom(priority)) break;
        waiting[priority].delete(start);
        running[priority]++;
        start();
      }
  }

  const waitForRoom = (priority: Priority, signal?: AbortSignal) =>
    new Promise<void>((resolve, reject) => {
      signal?.throwIfAborted();
      function start() {
        signal?.removeEventListener('abort', leave);
        resolve();
      }
      function leave() {
        waiting[priority].delete(start);
        reject(signal?.reason);
      }
      signal?.addEventListener('abort', leave, { once: true });
      waiting[priority].add(start);
      startWaiting();
    });

  return async <Result>(priority: Priority, work: () => Promise<Result>, signal?: AbortSignal) => {
    await waitForRoom(priority, signal);
    try {
      signal?.throwIfAborted();
      return await work();
    } finally {
      running[priority]--;
      startWaiting();
    }
  };
}
