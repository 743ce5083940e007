import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../context.ts';
import { Refusal } from '../../errors.ts';

// The limits that an admin sets are in limits.ts. These rules keep a flood from slowing reviewers, and each server
// applies them by itself, in memory.

const CALLS_PER_MINUTE = 1200;
/** An address that has been turned away this often in a minute is not heeding Retry-After, so its calls are delayed. */
const REFUSALS_BEFORE_DELAY = 50;
const DELAY_MS = 3000;
const UPLOADS_AT_ONCE = { server: 64, address: 16, person: 3 };
/** After each piece of work in turn, the server rests for this many times as long as it took. */
const REST_FACTOR = 2;
const LONGEST_REST_MS = 250;

interface Sender {
  address: string;
  person: string;
}

export function createThrottle(ctx: Context) {
  const byAddress = new LRUCache<string, { minute: number; calls: number; refusals: number }>({
    max: 50_000,
  });
  const underWay = new Set<Sender>();
  const turn = new Mutex();

  function countsOf(address: string) {
    const minute = Math.floor(ctx.now().getTime() / 60_000);
    const known = byAddress.get(address);
    const counts = known?.minute === minute ? known : { minute, calls: 0, refusals: 0 };
    byAddress.set(address, counts);
    return counts;
  }

  /** Counts any call under /contributor, before it costs a query. */
  async function countCall(address: string) {
    const counts = countsOf(address);
    if (counts.refusals > REFUSALS_BEFORE_DELAY) await sleep(DELAY_MS * (0.5 + Math.random()));
    if (++counts.calls <= CALLS_PER_MINUTE) return;
    counts.refusals += 1;
    throw Refusal.tooMany('Too many requests. Try again in a minute.').withCode('too_many_requests', 60);
  }

  /** Runs an upload, unless too many are under way. */
  async function admit<T>(sender: Sender, upload: () => Promise<T>) {
    const sharing = (key: keyof Sender) => [...underWay].filter((other) => other[key] === sender[key]).length;
    const isFull =
      underWay.size >= UPLOADS_AT_ONCE.server ||
      sharing('address') >= UPLOADS_AT_ONCE.address ||
      sharing('person') >= UPLOADS_AT_ONCE.person;
    try {
      if (isFull)
        throw Refusal.unavailable('Many recordings are arriving. Try again shortly.').withCode('busy', 5);
      underWay.add(sender);
      return await upload();
    } catch (error) {
      if (error instanceof Refusal && error.reason?.retryAfterSeconds) countsOf(sender.address).refusals += 1;
      throw error;
    } finally {
      underWay.delete(sender);
    }
  }

  /** Runs the costly work, such as decoding and storing, one piece at a time, with rests that are left to reviewers. */
  async function inTurn<T>(work: () => Promise<T>) {
    await turn.acquire();
    const started = performance.now();
    try {
      return await work();
    } finally {
      setTimeout(
        () => turn.release(),
        Math.min(REST_FACTOR * (performance.now() - started), LONGEST_REST_MS),
      );
    }
  }

  return { countCall, admit, inTurn };
}
