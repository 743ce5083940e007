import { setTimeout } from 'node:timers/promises';

const LARGEST_SIZE = 1000;
const TARGET_MS = 50;
/** The embedded database never lets the event loop turn, so waiting requests are read only during this pause. */
const PAUSE_MS = 5;

/**
 * Works through a long list in batches, so that a bulk action holds up nobody else. Each batch is sized to take about
 * 50 ms, going by the one before it. `work` should commit its batch.
 */
export async function mapBatches<Item, Result>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<Result>,
  { firstSize = 25 } = {},
) {
  const results: Result[] = [];
  for (let done = 0, size = firstSize; done < items.length;) {
    if (done) await setTimeout(PAUSE_MS);
    const start = performance.now();
    results.push(await work(items.slice(done, done + size)));
    const growth = Math.min(TARGET_MS / (performance.now() - start), 2);
    done += size;
    size = Math.min(Math.ceil(size * growth), LARGEST_SIZE);
  }
  return results;
}
