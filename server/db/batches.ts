import { setImmediate, setTimeout } from 'node:timers/promises';

const LARGEST_SIZE = 1000;
const TARGET_MS = 70;

let lastPause = Promise.resolve();

/**
 * The embedded database never lets the event loop turn, so long work must pause for waiting requests to be read.
 * Pauses follow one another, or two long jobs would each run during the other's pause and leave no gap at all.
 */
export function yieldToRequests() {
  lastPause = lastPause.then(() => setImmediate()).then(() => setTimeout(5));
  return lastPause;
}

/**
 * Works through a long list in batches, so that a bulk action holds up nobody else. Each batch is sized to take about
 * 70 ms, going by the one before it. `work` should commit its batch.
 * No batch has fewer than `smallest` items, or a busy machine would spend its time starting transactions.
 */
export async function mapBatches<Item, Result>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<Result>,
  { smallest = 25 } = {},
) {
  const results: Result[] = [];
  for (let done = 0, size = smallest; done < items.length;) {
    if (done) await yieldToRequests();
    const start = performance.now();
    results.push(await work(items.slice(done, done + size)));
    const growth = Math.min(TARGET_MS / (performance.now() - start), 2);
    done += size;
    size = Math.min(Math.max(Math.ceil(size * growth), smallest), LARGEST_SIZE);
  }
  return results;
}
