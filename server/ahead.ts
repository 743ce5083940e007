/** Maps in order, while up to `width` later items are already being worked on. */
export async function* mapAhead<In, Out>(
  items: AsyncIterable<In> | Iterable<In>,
  width: number,
  work: (item: In) => Promise<Out>,
) {
  const running: Promise<Out>[] = [];
  try {
    for await (const item of items) {
      const next = work(item);
      // Its failure is thrown when its turn comes.
      next.catch(() => undefined);
      if (running.push(next) > width) yield await (running.shift() as Promise<Out>);
    }
    while (running.length) yield await (running.shift() as Promise<Out>);
  } finally {
    await Promise.allSettled(running);
  }
}
