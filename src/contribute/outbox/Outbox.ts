import type { OwnRecording, WantedCategory } from '#contract/api/contributing';
import type { RefusalCode } from '#contract/contributing';
import { type Api, ApiError, queryClient } from '../api.ts';
import { createStore, randomId } from '../store.ts';
import { deviceName } from './device.ts';
import { forget, save, type Saved, savedBy } from './saved.ts';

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
  #isSending = false;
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
    this.entries.set(this.entries.get().filter((entry) => entry.id !== id));
    await forget(id);
    this.sendNow();
  }

  dismissArrival = () => this.arrival.set(undefined);

  /** Sends what is waiting, without sitting out the pause after a failure. */
  sendNow = () => void this.#sendAll();

  async #load() {
    const saved = await savedBy(this.#contributorId);
    const known = this.entries.get();
    const found = saved.filter(({ id }) => !known.some((entry) => entry.id === id));
    this.entries.set([...found.map((entry) => ({ ...entry, isSaved: true, wasTried: true })), ...known]);
  }

  #update(id: string, change: Partial<Entry>) {
    this.entries.set(this.entries.get().map((entry) => (entry.id === id ? { ...entry, ...change } : entry)));
  }

  async #sendAll() {
    const waiting = this.entries.get().filter((each) => !isRefusedForGood(each));
    // One that is too large for what is left of the day's allowance must not hold up a smaller one.
    const entry = waiting.find(({ error }) => error?.code !== 'mb_per_day') ?? waiting[0];
    if (!entry || this.#isSending || this.#isStopped) return;
    clearTimeout(this.#timer);
    this.#isSending = true;
    let pauseSeconds = 0;
    try {
      const recording = await this.#send(entry);
      // A warning stays until it has been answered. Every recording's own are also in the list of recordings.
      if (!this.arrival.get()?.recording.warnings.length)
        this.arrival.set({ recording, category: entry.category });
      this.#failures = 0;
      await this.remove(entry.id);
      void queryClient.invalidateQueries();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#update(entry.id, { error, progress: undefined, wasTried: true });
      // A refusal means that the page is out of date: the terms may have changed, or the category may be full.
      if (!error.isTemporary) void queryClient.invalidateQueries();
      const mayTryAnother =
        error.code === 'mb_per_day' && waiting.some((other) => other !== entry && !other.error);
      if (!isRefusedForGood({ ...entry, error }) && !mayTryAnother)
        pauseSeconds = error.retryAfterSeconds || (RETRY_SECONDS[this.#failures++] ?? 60);
    } finally {
      this.#isSending = false;
    }
    this.#timer = window.setTimeout(this.sendNow, 1000 * pauseSeconds);
  }

  async #send({ id, category, audio, fileName, wasTried }: Entry) {
    // Only the answer may have been lost. Asking first saves the phone's data, and cannot run into a limit.
    const earlier =
      wasTried && (await this.#api.call('GET /contributor/recordings', { query: { retry_id: id } })).data[0];
    if (earlier) return earlier;
    const form = new FormData();
    form.set('category', category.id);
    form.set('device', await deviceName());
    form.set('retry_id', id);
    form.set('audio', new Blob([audio]), fileName);
    this.#update(id, { progress: 0, error: undefined });
    return this.#api.upload(form, (progress) => this.#update(id, { progress }));
  }
}
