/**
 * Yields the result for each item in order, while up to `concurrency` later items are already being worked on. The
 * signal that `work` is given aborts when `cancel` does, and when the caller stops early.
 */
export async function* mapConcurrent<In, Out>(
  items: AsyncIterable<In> | Iterable<In>,
  concurrency: number,
  work: (item: In, signal: AbortSignal) => Promise<Out>,
  cancel?: AbortSignal,
) {
  const running: Promise<Out>[] = [];
  const stopped = new AbortController();
  const signal = cancel ? AbortSignal.any([cancel, stopped.signal]) : stopped.signal;
  try {
    for await (const item of items) {
      const next = work(item, signal);
      // A failure must not count as unhandled now. It is thrown below, when this result is awaited.
      next.catch(() => undefined);
      if (running.push(next) > concurrency) yield await (running.shift() as Promise<Out>);
    }
    while (running.length) yield await (running.shift() as Promise<Out>);
  } finally {
    stopped.abort();
    await Promise.allSettled(running);
  }
}
