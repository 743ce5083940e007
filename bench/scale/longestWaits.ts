import { setTimeout } from 'node:timers/promises';
import { timed } from './report.ts';

/** Long enough for the tidying that follows a bulk action to begin, so that it is measured too. */
const AFTERWARDS_MS = 2500;

/** Repeats each request while `work` runs and for a while after, and gives the longest that each one waited. */
export async function longestWaits(requests, work) {
  let running = true;
  const waits = Object.values(requests).map(async (request) => {
    let longest = 0;
    for (; running; await setTimeout(20)) longest = Math.max(longest, (await timed(request)).ms);
    return longest;
  });
  const done = await timed(work).finally(() => setTimeout(AFTERWARDS_MS).then(() => (running = false)));
  return { ...done, waits: await Promise.all(waits) };
}
