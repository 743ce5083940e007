import type { OwnRecording, WantedCategory } from '#contract/api/contributing';
import type { RefusalCode } from '#contract/contributing';
import { type Api, ApiError, type CallFailure, queryClient } from '../api.ts';
import { createStore, randomId } from '../store.ts';
import { deviceName } from './device.ts';
import { forget, reread, save, type Saved, savedBy } from './saved.ts';

export interface Entry extends Saved {
  /** It is false where the browser would not store it, so that closing the page loses it. */
  isSaved: boolean;
  /** Some of it may have reached the server already. */
  wasTried: boolean;
  /** How much of it has been sent, from 0 to 1, while it is being sent. */
  progress?: number;
  error?: ApiError;
}

const RETRY_SECONDS = [1, 2, 4, 8, 15, 30];
/** These are about the sender and not the recording, which can still go once they are put right. */
const passingRefusals: (RefusalCode | undefined)[] = [
  'page_off',
  'link_invalid',
  'no_terms',
  'terms_not_accepted',
  'erasure_requested',
];

export const isRefusedForGood = ({ error }: Entry) =>
  !!error && !error.isTemporary && !passingRefusals.includes(error.code);

/** An earlier visit may have begun to send it. */
export const entryOf = (saved: Saved): Entry => ({
  ...saved,
  isSaved: true,
  wasTried: true,
  error: saved.refusal && new ApiError(saved.refusal),
});

/** Keeps one contributor's recordings on the phone until the server has them, and sends them one at a time. */
export class Outbox {
  readonly entries = createStore<Entry[]>([]);
  /** The latest one to arrive, with what the server said of it. */
  readonly arrival = createStore<{ recording: OwnRecording; category: WantedCategory } | undefined>(
    undefined,
  );
  readonly #api: Api;
  readonly #contributorId: string;
  #isStopped = true;
  /** The one that is being sent, and how to stop that. */
  #sending?: { id: string; controller: AbortController };
  #failures = 0;
  #timer = 0;

  constructor(api: Api, contributorId: string) {
    this.#api = api;
    this.#contributorId = contributorId;
  }

  /** Takes up what an earlier visit left unsent. Returns a function that stops sending. */
  start() {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    this.#isStopped = false;
    addEventListener('online', this.sendNow, options);
    document.addEventListener('visibilitychange', this.sendNow, options);
    addEventListener(
      'beforeunload',
      (event) => this.entries.get().some(({ isSaved }) => !isSaved) && event.preventDefault(),
      options,
    );
    void this.#load().then(this.sendNow);
    return () => {
      this.#isStopped = true;
      listening.abort();
    };
  }

  async add(file: File, category: WantedCategory) {
    const saved: Saved = {
      id: randomId(),
      contributorId: this.#contributorId,
      category,
      audio: await file.arrayBuffer(),
      fileName: file.name,
      addedAt: new Date().toISOString(),
    };
    const isSaved = await save(saved);
    this.dismissArrival();
    this.entries.set([...this.entries.get(), { ...saved, isSaved, wasTried: false }]);
    this.sendNow();
  }

  async remove(id: string) {
    if (this.#sending?.id === id) this.#sending.controller.abort();
    this.entries.set(this.entries.get().filter((entry) => entry.id !== id));
    await forget(id);
    this.sendNow();
  }

  /** Tries once more to send a recording that was refused. */
  async resend(id: string) {
    await this.#storeRefusal(id, undefined);
    this.#update(id, { error: undefined, refusal: undefined });
    this.sendNow();
  }

  dismissArrival = () => this.arrival.set(undefined);

  /** Sends what is waiting, without sitting out the pause after a failure. */
  sendNow = () => void this.#sendAll();

  async #load() {
    const saved = await savedBy(this.#contributorId);
    const known = this.entries.get();
    const found = saved.filter(({ id }) => !known.some((entry) => entry.id === id));
    this.entries.set([...found.map(entryOf), ...known]);
  }

  #update(id: string, change: Partial<Entry>) {
    this.entries.set(this.entries.get().map((entry) => (entry.id === id ? { ...entry, ...change } : entry)));
  }

  async #storeRefusal(id: string, refusal: CallFailure | undefined) {
    const entry = this.entries.get().find((each) => each.id === id);
    const stored = entry?.isSaved && (await reread(entry));
    if (stored) await save({ ...stored, refusal });
  }

  async #sendAll() {
    const waiting = this.entries.get().filter((each) => !isRefusedForGood(each));
    // One that is too large for what is left of the day's allowance must not hold up a smaller one.
    const entry = waiting.find(({ error }) => error?.code !== 'mb_per_day') ?? waiting[0];
    if (!entry || this.#sending || this.#isStopped) return;
    clearTimeout(this.#timer);
    const controller = new AbortController();
    this.#sending = { id: entry.id, controller };
    let pauseSeconds = 0;
    try {
      const recording = await this.#send(entry, controller.signal);
      // A warning stays until it has been answered. Every recording's own are also in the list of recordings.
      if (recording && !this.arrival.get()?.recording.warnings.length)
        this.arrival.set({ recording, category: entry.category });
      this.#failures = 0;
      await this.remove(entry.id);
      void queryClient.invalidateQueries();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#update(entry.id, { error, progress: undefined, wasTried: true });
      // A refusal means that the page is out of date: the terms may have changed, or the category may be full.
      // One that was discarded on its way may have arrived all the same.
      if (!error.isTemporary || controller.signal.aborted) void queryClient.invalidateQueries();
      const mayTryAnother =
        error.code === 'mb_per_day' && waiting.some((other) => other !== entry && !other.error);
      if (isRefusedForGood({ ...entry, error })) await this.#storeRefusal(entry.id, error.failure);
      else if (!mayTryAnother && !controller.signal.aborted)
        pauseSeconds = error.failure.retryAfterSeconds || (RETRY_SECONDS[this.#failures++] ?? 60);
    } finally {
      this.#sending = undefined;
    }
    this.#timer = window.setTimeout(this.sendNow, 1000 * pauseSeconds);
  }

  /** Gives the recording as the server has it, or undefined if it has been discarded, perhaps in another tab. */
  async #send(entry: Entry, signal: AbortSignal) {
    const { id, category, audio, fileName, wasTried } = entry;
    // Only the answer may have been lost. Asking first saves the phone's data, and cannot run into a limit.
    const earlier =
      wasTried && (await this.#api.call('GET /contributor/recordings', { query: { retry_id: id } })).data[0];
    if (earlier) return earlier;
    const form = new FormData();
    form.set('category', category.id);
    form.set('device', await deviceName());
    form.set('retry_id', id);
    form.set('audio', new Blob([audio]), fileName);
    const stored = entry.isSaved ? await reread(entry) : entry;
    if (!stored || signal.aborted) return undefined;
    // Another tab has been refused it.
    if (stored.refusal) throw new ApiError(stored.refusal);
    this.#update(id, { progress: 0, error: undefined, wasTried: true });
    return this.#api.upload(form, { signal, onProgress: (progress) => this.#update(id, { progress }) });
  }
}
