import { useSyncExternalStore } from 'react';
import { PART_BYTES, partCount } from '#contract/deliveries';
import { statusOf, type useConsoleData } from '../../dataProvider/index.ts';
import { MessageError } from '../../i18n/index.ts';
import type { Batch } from './batch.ts';

// Uploads live here and not in a component, so that one goes on while the admin uses the rest of the console.

export interface Upload {
  /** With `retrying` the server cannot be reached, and the upload goes on by itself when it can. */
  state: 'sending' | 'retrying' | 'failed' | 'sent';
  error?: unknown;
}

type Provider = Pick<ReturnType<typeof useConsoleData>, 'call' | 'sendDeliveryFile'>;

const AT_ONCE = 2;
const RETRY_MS = 2000;

const uploads = new Map<string, Upload>();
/** The parts that each running upload has yet to send, the next one last. */
const queues = new Map<string, number[]>();
const listeners = new Set<() => void>();

const askToStay = (event: BeforeUnloadEvent) => event.preventDefault();

function show(id: string, upload: Upload | undefined) {
  if (upload) uploads.set(id, upload);
  else uploads.delete(id);
  if (queues.size) window.addEventListener('beforeunload', askToStay);
  else window.removeEventListener('beforeunload', askToStay);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The upload that this tab is making for a delivery, if any. */
export const useUpload = (id: string) => useSyncExternalStore(subscribe, () => uploads.get(id));

/** A file that has changed or gone would fail in `fetch` just as a lost connection does, so it is read first. */
async function partOf({ bytes }: Batch, number: number) {
  const slice = bytes.slice(number * PART_BYTES, (number + 1) * PART_BYTES);
  const content = await slice.arrayBuffer().catch(() => {
    throw new MessageError('deliveries.upload.unreadable');
  });
  return new File([content], 'part');
}

const mayPass = (error: unknown) => [0, 408, 429, 500, 502, 503, 504].includes(statusOf(error) ?? -1);

/** Sends the parts that the server lacks. It never rejects: `useUpload` tells how it goes. */
export async function sendBatch({ call, sendDeliveryFile }: Provider, id: string, batch: Batch) {
  if (queues.has(id)) return;
  const queue: number[] = [];
  const isRunning = () => queues.get(id) === queue;
  queues.set(id, queue);
  show(id, { state: 'sending' });

  async function persist<T>(request: () => Promise<T>) {
    while (isRunning()) {
      try {
        const answer = await request();
        if (isRunning() && uploads.get(id)?.state === 'retrying') show(id, { state: 'sending' });
        return answer;
      } catch (error) {
        if (!mayPass(error)) throw error;
        if (isRunning()) show(id, { state: 'retrying', error });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
  const send = (number: number) =>
    persist(async () => sendDeliveryFile(id, number, await partOf(batch, number)));
  async function sendQueued() {
    for (let number = queue.pop(); number !== undefined && isRunning(); number = queue.pop())
      await send(number);
  }

  let ending: Upload = { state: 'sent' };
  try {
    // The part that lists the files goes first, even if it was sent before: by it the server knows another batch.
    await send(batch.source === 'zip' ? partCount(batch.bytes.size) - 1 : 0);
    const parts = await persist(() => call('GET /admin/deliveries/:id/parts', { params: { id } }));
    queue.push(...(parts?.missing.reverse() ?? []));
    await Promise.all(Array.from({ length: AT_ONCE }, sendQueued));
  } catch (error) {
    ending = { state: 'failed', error };
  }
  if (!isRunning()) return;
  queues.delete(id);
  show(id, ending);
}

/** Moves a part to the front of the queue, because the preview is waiting for it. */
export function sendNext(id: string, number: number) {
  const queue = queues.get(id) ?? [];
  const place = queue.indexOf(number);
  if (place >= 0) queue.push(...queue.splice(place, 1));
}

export function stopSending(id: string) {
  queues.delete(id);
  show(id, undefined);
}
