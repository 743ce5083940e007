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
  /** With the current one. */
  left: number;
  skipped: number;
  undoable: LastDecision[];
}

/** Lets the sound start before anything is fetched, freed or analysed. */
const upkeepDelayMs = 150;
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
  /** Set by the person's own actions. A clip that arrives after a long wait must not startle them. */
  private autoplay = true;
  private habits = { speed: 1, loop: false };
  /** An undo whose clip has to be fetched again. No other can be decided meanwhile, lest the screen change under a key. */
  private restoring?: { decided: Decided; fetching?: boolean };
  private running = false;
  private upkeepTimer?: ReturnType<typeof setTimeout>;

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

  /** Returns a way to stop. */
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
      // Only decisions from before this page are missing then, and Reviewed Items still offers them.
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
  bringBack = async (decided: Decided) => {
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
    this.feed.tidy();
    if (this.feed.outrun) void this.refill();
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
    const news = entries.filter((entry) => this.seen.get(keyOf(entry)) !== !!entry.refusal);
    const settled = entries.length < this.seen.size;
    this.seen = new Map(entries.map((entry) => [keyOf(entry), !!entry.refusal]));
    for (const entry of news) this.take(entry);

    if (this.restoring && !this.restoring.fetching) {
      const { decided } = this.restoring;
      const refused = this.seen.get(keyOf({ ...decided, kind: 'undo' }));
      if (refused === undefined) return void this.bringBack(decided);
      if (!refused && !stalled) return;
      this.restoring = undefined;
    } else if (settled && !this.state.current) void this.refill();
    else if (!news.length) return;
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
    const { clips, beyond, error, skipped } = this.feed;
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

    const left = clips.length + beyond;
    this.state = { current, waiting, error, left, skipped: skipped.size, undoable: this.last.standing() };
    for (const listener of this.listeners) listener();
  }

  private switchTo(playback?: Playback) {
    const previous = this.state.current?.playback;
    previous?.pause();
    this.habits = previous?.getState() ?? this.habits;
    if (playback) {
      playback.setSpeed(this.habits.speed);
      playback.setLoop(this.habits.loop);
      if (playback.media.currentTime > 0) playback.seek(0);
      // One that failed while it waited gets another chance.
      if (this.autoplay && playback.getState().status === 'failed') playback.playAfresh();
      else if (this.autoplay) playback.play();
      this.autoplay = false;
    }
    this.upkeepTimer ??= setTimeout(this.upkeep, upkeepDelayMs);
  }

  private upkeep = () => {
    this.upkeepTimer = undefined;
    if (!this.running) return;
    this.feed.tidy();
    void this.refill();
    const next = this.feed.clips[1];
    if (next && next.detail.duration_s <= drawnUpToSeconds && playerSettings.get().spectrogram)
      loadSpectrum(next.open()).catch(() => undefined);
  };
}
