import { giveHeadStart } from '../../components/player/headStart.ts';
import { drawnUpToSeconds, loadSpectrum } from '../../components/player/loadSpectrum.ts';
import type { Playback } from '../../components/player/Playback.ts';
import { playerSettings } from '../../components/player/playerSettings.ts';
import type { Api } from '../../dataProvider/index.ts';
import { type Decided, type Entry, keyOf, type Outbox } from '../../resources/outbox/index.ts';
import type { Clip } from './Clip.ts';
import { Feed } from './Feed.ts';
import { type LastDecision, LastDecisions } from './LastDecisions.ts';

export interface StreamState {
  current?: { clip: Clip; playback: Playback };
  /** Why there is no current clip. */
  waiting?: 'loading' | 'restoring' | 'failed' | 'empty';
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
  private readonly last = new LastDecisions();
  private readonly listeners = new Set<() => void>();
  private state: StreamState = { waiting: 'loading', left: 0, skipped: 0, undoable: [] };
  /** The outbox's entries as last seen, each with whether it was refused. */
  private seen = new Map<string, boolean>();
  /** Only the reviewer's own actions set this. A clip that arrives after a long wait must not startle them. */
  private autoplay = true;
  private playbackSettings = { speed: 1, loop: false };
  /** An undo whose clip must be fetched again. Deciding is blocked meanwhile, so no key hits the wrong clip. */
  private restoring?: { decided: Decided; fetching?: boolean };
  private running = false;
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

  /** Starts loading clips, and returns a function that stops it. */
  start() {
    this.running = true;
    const unsubscribe = this.outbox.subscribe(this.followOutbox);
    const poll = setInterval(this.refill, pollMs);
    window.addEventListener('online', this.refill);
    this.followOutbox();
    void this.refill();
    this.api('GET /review/undoable').then(
      ({ data }) => {
        this.last.addEarlier(data);
        this.publish();
      },
      // A failure here only leaves out earlier decisions, which can still be undone from Reviewed Items.
      () => undefined,
    );

    return () => {
      this.running = false;
      unsubscribe();
      clearInterval(poll);
      window.removeEventListener('online', this.refill);
      this.feed.close();
    };
  }

  /** Throws, and stays on the clip, when the decision cannot be stored. */
  decide(clip: Clip, verdict: Decided['verdict'], category = clip.detail.category.name) {
    if (clip !== this.state.current?.clip) return;
    this.playNext();
    this.outbox.decide({ submission_id: clip.id, category, verdict });
  }

  skip = () => {
    const id = this.state.current?.clip.id;
    if (!id) return;
    this.feed.skipped.add(id);
    this.feed.remove(id);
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
    if (this.restoring) return;
    this.outbox.undo(decided);
    if (decided.clip) return this.show(decided.clip, decided);
    this.restoring = { decided };
    this.publish();
  }

  /** Fetches a decision's clip and puts it on screen with its notes. False when it could not be fetched. */
  restoreClip = async (decided: Decided) => {
    this.restoring = { decided, fetching: true };
    this.publish();
    const clip = await this.feed.fetchOne(decided.submission_id).catch(() => null);
    this.restoring = undefined;
    if (clip) this.show(clip, decided);
    else this.publish();
    return clip !== null;
  };

  refill = async () => {
    if (!this.running || this.feed.filling) return;
    await this.feed.fill(this.outbox.getState().entries.map((entry) => entry.submission_id));
    if (!this.running) return;
    this.publish();
    this.feed.syncPlayers();
    if (this.feed.needsMore) void this.refill();
  };

  private playNext() {
    this.autoplay = true;
    giveHeadStart(() => this.state.current?.playback.media);
  }

  private show(clip: Clip, { verdict }: Decided) {
    clip.notes = verdict.notes ?? '';
    this.feed.putFirst(clip);
    this.autoplay = true;
    this.publish();
  }

  private followOutbox = () => {
    const { entries, stalled } = this.outbox.getState();
    const changedEntries = entries.filter((entry) => this.seen.get(keyOf(entry)) !== !!entry.refusal);
    const settled = entries.length < this.seen.size;
    this.seen = new Map(entries.map((entry) => [keyOf(entry), !!entry.refusal]));
    for (const entry of changedEntries) this.take(entry);

    if (this.restoring && !this.restoring.fetching) {
      const { decided } = this.restoring;
      const refused = this.seen.get(keyOf({ ...decided, kind: 'undo' }));
      if (refused === undefined) return void this.restoreClip(decided);
      if (!refused && !stalled) return;
      this.restoring = undefined;
    } else if (settled && !this.state.current) void this.refill();
    else if (!changedEntries.length) return;
    this.publish();
  };

  private take(entry: Entry) {
    if (entry.kind === 'undo') {
      this.last.markUndone(entry.id);
      // The decision stands after all, so its clip is no longer open.
      if (entry.refusal) this.feed.remove(entry.submission_id);
    } else if (entry.refusal) this.last.remove(entry.id);
    else this.last.add({ ...entry, clip: this.feed.remove(entry.submission_id) });
  }

  private publish() {
    if (!this.running) return;
    const { clips, unfetchedCount, error, skipped } = this.feed;
    const clip = this.restoring ? undefined : clips[0];
    const playback = clip?.open();
    let { current } = this.state;
    if (playback !== current?.playback) {
      this.switchTo(playback);
      current = clip && playback && { clip, playback };
    }

    let waiting: StreamState['waiting'];
    if (this.restoring) waiting = 'restoring';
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
