import { giveHeadStart } from '../../components/player/headStart.ts';
import { drawnUpToSeconds, loadSpectrum } from '../../components/player/loadSpectrum.ts';
import type { Playback } from '../../components/player/Playback.ts';
import { playerSettings } from '../../components/player/playerSettings.ts';
import { type Api, statusOf } from '../../dataProvider/index.ts';
import { type Decided, type Entry, keyOf, type Outbox } from '../../resources/outbox/index.ts';
import type { Clip } from './Clip.ts';
import { Feed } from './Feed.ts';
import { type LastDecision, LastDecisions } from './LastDecisions.ts';
import { OfflineCopies } from './OfflineCopies.ts';

/**
 * The reviewer expects one clip, and it cannot be shown. No other takes its place meanwhile, or a key meant for it would
 * decide that one. It is being fetched, or its undo is being sent, or the server cannot be reached, or it has gone.
 */
type Hold = { cause: 'restoring' | 'undoing' | 'unreachable'; decided: Decided } | { cause: 'gone' };

export interface StreamState {
  current?: { clip: Clip; playback: Playback };
  /** Why there is no current clip. */
  waiting?: 'loading' | 'failed' | 'empty' | Hold['cause'];
  error?: unknown;
  /** How many clips are left, including the current one. */
  left: number;
  skipped: number;
  undoable: LastDecision[];
}

/** Prefetching waits this long, so that the next clip's sound starts first. */
const prefetchDelayMs = 150;
const pollMs = 15_000;

/**
 * Continuous review, apart from the screen. A key press starts the next clip here at once, and React draws
 * it afterwards. Decisions take effect by appearing in the outbox, so another tab's act as this one's do.
 */
export class Stream {
  private readonly api: Api;
  private readonly outbox: Outbox;
  private readonly feed: Feed;
  private readonly copies = new OfflineCopies((id) => this.feed.fetchOne(id));
  private readonly last = new LastDecisions();
  private readonly listeners = new Set<() => void>();
  private state: StreamState = { waiting: 'loading', left: 0, skipped: 0, undoable: [] };
  /** The outbox's entries as last seen, each with whether it was refused. */
  private seen = new Map<string, boolean>();
  /** Only the reviewer's own actions set this. A clip that arrives after a long wait must not startle them. */
  private autoplay = true;
  private playbackSettings = { speed: 1, loop: false };
  private hold?: Hold;
  private running?: AbortController;
  private prefetchTimer?: ReturnType<typeof setTimeout>;

  constructor(api: Api, outbox: Outbox) {
    this.api = api;
    this.outbox = outbox;
    this.feed = new Feed(api);
  }

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Whether any clip, including a skipped one, has marks that have not gone with a decision. */
  hasUnsavedMarks = () => this.feed.hasUnsavedMarks;

  /** Starts loading clips, and returns a function that stops it. */
  start() {
    const running = (this.running = new AbortController());
    const unsubscribe = this.outbox.subscribe(this.followOutbox);
    const poll = setInterval(this.catchUp, pollMs);
    for (const event of ['online', 'focus'])
      window.addEventListener(event, this.catchUp, { signal: running.signal });
    this.catchUp();

    return () => {
      running.abort();
      this.running = undefined;
      unsubscribe();
      clearInterval(poll);
      this.feed.close();
    };
  }

  /** Throws, and stays on the clip, when the decision cannot be stored. */
  decide(clip: Clip, verdict: Decided['verdict'], category = clip.detail.category.name) {
    if (clip !== this.state.current?.clip) return;
    // An offline copy may show the category that the undone approval moved it to. It is approved where it is shown.
    const { decided_at: isCopy, category_id } = clip.detail;
    const shown = isCopy
      ? verdict.decision === 'approve' && { category_id }
      : { shown_category_id: category_id };
    this.playNext();
    this.outbox.decide({
      submission_id: clip.id,
      category,
      verdict: { ...shown, ...clip.regions.toMarks(), ...verdict },
    });
  }

  skip = () => {
    const id = this.state.current?.clip.id;
    if (!id) return;
    this.feed.skipped.add(id);
    this.feed.setAside(id);
    this.playNext();
    this.publish();
  };

  reviewSkipped = () => {
    this.feed.unskip();
    this.autoplay = true;
    this.publish();
    void this.refill();
  };

  undo(decided: LastDecision) {
    if (this.hold && this.hold.cause !== 'gone') return;
    this.outbox.undo(decided);
    if (decided.clip) return this.show(decided.clip, decided);
    this.holdFor({ cause: 'undoing', decided });
    this.followOutbox();
  }

  /** Goes on to the next clip, without the one that was being waited for. */
  resume = () => {
    this.autoplay = true;
    this.holdFor(undefined);
    void this.refill();
  };

  /** Puts a refused decision's clip on screen again, with its notes and marks. False when it could not be fetched. */
  async reviewAgain(decided: Decided) {
    const fetched = await this.restoreClip(decided, { refused: true });
    if (!fetched) this.holdFor(undefined);
    return fetched;
  }

  refill = async () => {
    // A reviewer whose work was taken back for being idle must not draw more until they return.
    if (!this.running || this.feed.filling || this.hold?.cause === 'gone') return;
    await this.feed.fill(this.outbox.getState().entries.map((entry) => entry.submission_id));
    if (!this.running) return;
    const shown = this.state.current?.clip;
    if (shown && !this.feed.find(shown.id)) this.hold = { cause: 'gone' };
    this.publish();
    this.feed.syncPlayers();
    if (this.feed.needsMore) void this.refill();
  };

  private catchUp = () => {
    this.followOutbox();
    void Promise.all([this.refill(), this.last.loadEarlier(this.api).then(() => this.publish())]).then(
      () => this.running && this.copies.load(this.last.list(), this.running.signal),
    );
  };

  private holdFor(hold?: Hold) {
    this.hold = hold;
    this.publish();
  }

  /** False when the server could not be reached. */
  private async restoreClip(decided: Decided, { refused = false } = {}) {
    this.holdFor({ cause: 'restoring', decided });
    try {
      const clip = await this.feed.fetchOne(decided.submission_id);
      if (clip.detail.decided_at || clip.detail.withdrawn_at) this.holdFor({ cause: 'gone' });
      else this.show(clip, decided, { refused });
    } catch (error) {
      if (![403, 404].includes(statusOf(error) ?? 0)) return false;
      this.holdFor({ cause: 'gone' });
    }
    return true;
  }

  private restoreOffline(decided: Decided) {
    const copy = this.copies.get(decided);
    if (copy) this.show(copy, decided);
    else this.holdFor({ cause: 'unreachable', decided });
  }

  private playNext() {
    this.autoplay = true;
    giveHeadStart(() => this.state.current?.playback.media);
  }

  private show(clip: Clip, { verdict }: Decided, { refused = false } = {}) {
    clip.notes = verdict.notes ?? '';
    clip.regions.restore(verdict, { saved: !refused });
    this.feed.putFirst(clip);
    this.autoplay = true;
    this.holdFor(undefined);
  }

  private followOutbox = () => {
    const { entries, stalled } = this.outbox.getState();
    const changedEntries = entries.filter((entry) => this.seen.get(keyOf(entry)) !== !!entry.refusal);
    const settled = entries.length < this.seen.size;
    this.seen = new Map(entries.map((entry) => [keyOf(entry), !!entry.refusal]));
    for (const entry of changedEntries) this.take(entry);

    if (changedEntries.length) this.publish();
    // A refusal often means that the other clips have gone too.
    if (changedEntries.some(({ refusal }) => refusal) || (settled && !this.state.current && !this.hold))
      void this.refill();

    if (this.hold?.cause !== 'undoing' && this.hold?.cause !== 'unreachable') return;
    const { decided } = this.hold;
    const refused = this.seen.get(keyOf({ ...decided, kind: 'undo' }));
    if (refused) this.holdFor({ cause: 'gone' });
    else if (refused === undefined)
      void this.restoreClip(decided).then((fetched) => fetched || this.restoreOffline(decided));
    else if (stalled) this.restoreOffline(decided);
  };

  private take(entry: Entry) {
    if (entry.kind === 'undo') {
      this.last.markUndone(entry.id);
      // The decision stands after all, so its clip is no longer open.
      if (!entry.refusal) return;
      if (entry.submission_id === this.state.current?.clip.id) this.hold = { cause: 'gone' };
      this.feed.remove(entry.submission_id);
    } else if (entry.refusal) this.last.remove(entry.id);
    else this.last.add({ ...entry, clip: this.feed.remove(entry.submission_id) });
  }

  private publish() {
    if (!this.running) return;
    const { clips, unfetchedCount, error, skipped } = this.feed;
    const clip = this.hold ? undefined : clips[0];
    const playback = clip?.open();
    let { current } = this.state;
    if (playback !== current?.playback) {
      this.switchTo(playback);
      current = clip && playback && { clip, playback };
    }

    let waiting: StreamState['waiting'];
    if (this.hold) waiting = this.hold.cause;
    else if (!clip) waiting = error ? 'failed' : this.feed.exhausted ? 'empty' : 'loading';
    if (waiting === 'empty' || waiting === 'failed') this.autoplay = false;

    const left = clips.length + unfetchedCount;
    this.state = { current, waiting, error, left, skipped: skipped.size, undoable: this.last.undoable() };
    for (const listener of this.listeners) listener();
  }

  private switchTo(playback?: Playback) {
    const previous = this.state.current?.playback;
    previous?.pause();
    this.playbackSettings = previous?.getState() ?? this.playbackSettings;
    if (playback) {
      playback.setSpeed(this.playbackSettings.speed);
      playback.setLoop(this.playbackSettings.loop);
      if (playback.media.currentTime > 0) playback.seek(0);
      // A clip that failed to load while it was waiting is tried again.
      if (this.autoplay && playback.getState().status === 'failed') playback.playAfresh();
      else if (this.autoplay) playback.play();
      this.autoplay = false;
    }
    this.prefetchTimer ??= setTimeout(this.prefetch, prefetchDelayMs);
  }

  private prefetch = () => {
    this.prefetchTimer = undefined;
    if (!this.running) return;
    this.feed.syncPlayers();
    void this.refill();
    const next = this.feed.clips[1];
    if (next && next.detail.duration_s <= drawnUpToSeconds && playerSettings.get().spectrogram)
      loadSpectrum(next.open()).catch(() => undefined);
  };
}
