import { covered, type Span, spansOf } from './heard.ts';
import { disconnect, setGain, wakeOutput } from './output.ts';
import { playerSettings } from './playerSettings.ts';

export const speeds = [0.5, 0.75, 1, 1.25, 1.5, 2];

export interface PlaybackState {
  status: 'loading' | 'ready' | 'failed';
  playing: boolean;
  speed: number;
  loop: boolean;
  /** Applied while levelling is switched on. */
  gainDb?: number;
  /** What the browser reports, where that is a finite number. */
  duration?: number;
}

interface Options {
  /** An element that may already hold its audio. */
  media?: HTMLAudioElement;
  /** Fetches a new URL for the same audio, for when the last has expired. */
  renew?: () => Promise<string | undefined>;
  gainDb?: number;
}

/** Starting one playback pauses the last, so that only one ever sounds. */
let sounding: Playback | undefined;

function takeTheFloor(playback: Playback) {
  if (sounding !== playback) sounding?.pause();
  sounding = playback;
  wakeOutput();
}

/**
 * One recording's audio, apart from any screen: it can be loaded ahead, driven by keys, and then handed to an
 * AudioPlayer. When a request for it fails it renews the URL once and carries on from the same place.
 */
export class Playback {
  readonly media: HTMLAudioElement;
  private readonly renew: Options['renew'];
  private readonly listeners = new Set<() => void>();
  private state: PlaybackState;
  /** Where the last renewal happened. Another waits for progress from there, so that failures cannot loop. */
  private renewedAt?: number;
  /** Tells a renewal that the audio was replaced or released while it waited. */
  private loads = 0;
  /** What was played from earlier URLs, which the element forgets. */
  private heardBefore: Span[] = [];
  private readonly attached = new AbortController();
  private stopLevelling?: () => void;

  constructor({ media = new Audio(), renew, gainDb }: Options = {}) {
    this.media = media;
    this.renew = renew;
    this.state = {
      status: media.error ? 'failed' : media.readyState > 0 ? 'ready' : 'loading',
      playing: !media.paused,
      speed: media.playbackRate,
      loop: media.loop,
      gainDb,
    };
    media.preload = 'auto';
    const on = (event: string, listener: () => void) =>
      media.addEventListener(event, listener, { signal: this.attached.signal });
    on('loadedmetadata', () => this.update({ status: 'ready' }));
    on('durationchange', () =>
      this.update({ duration: Number.isFinite(media.duration) ? media.duration : undefined }),
    );
    on('play', () => {
      // A media key starts the element without going through `play`.
      if (!media.paused) takeTheFloor(this);
      this.update({ playing: !media.paused });
    });
    on('pause', () => !media.error && this.update({ playing: !media.paused }));
    on('error', () => this.recover());
  }

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  load(url: string, from = 0) {
    this.loads++;
    this.update({ status: 'loading' });
    this.heardBefore.push(...spansOf(this.media.played));
    this.media.src = url;
    this.level();
    this.stopLevelling ??= playerSettings.subscribe(this.level);
    if (from) this.media.currentTime = from;
  }

  /** Stops the sound and frees the connection and the buffer. */
  release() {
    this.loads++;
    this.media.pause();
    this.media.removeAttribute('src');
    this.media.load();
    this.stopLevelling?.();
    this.stopLevelling = undefined;
    disconnect(this.media);
    if (sounding === this) sounding = undefined;
    this.update({ status: 'loading', playing: false });
  }

  /** Releases for good, so that the element can serve another playback. */
  dispose() {
    this.release();
    this.attached.abort();
  }

  play() {
    if (this.state.status === 'failed') return;
    takeTheFloor(this);
    this.update({ playing: true });
    // Its URL is still on its way, and whoever loads it starts it.
    if (!this.media.src) return;
    // A refusal is either the browser's autoplay rule, or a failure that the error event reports.
    this.media
      .play()
      .catch((error: Error) => error.name === 'NotAllowedError' && this.update({ playing: false }));
  }

  /** Plays from a new URL, for audio that failed or was never loaded. */
  playAfresh() {
    takeTheFloor(this);
    this.update({ playing: true });
    void this.retry();
  }

  pause() {
    this.media.pause();
    this.update({ playing: false });
  }

  toggle = () => (this.state.playing ? this.pause() : this.play());

  seek(seconds: number) {
    this.media.currentTime = Math.max(0, Math.min(seconds, this.state.duration ?? Infinity));
  }

  /** Seeks by a tenth of the recording, five seconds at most. */
  step(direction: number, duration: number) {
    this.seek(this.media.currentTime + direction * Math.min(5, duration / 10));
  }

  replay = () => {
    this.seek(0);
    this.play();
  };

  setSpeed(speed: number) {
    // The default is what the element returns to when its URL is renewed.
    this.media.defaultPlaybackRate = this.media.playbackRate = speed;
    this.update({ speed });
  }

  stepSpeed(direction: number) {
    this.setSpeed(speeds[speeds.indexOf(this.state.speed) + direction] ?? this.state.speed);
  }

  setGainDb(gainDb?: number) {
    this.update({ gainDb });
    if (this.media.src) this.level();
  }

  setLoop(loop: boolean) {
    this.media.loop = loop;
    this.update({ loop });
  }

  /** How much of the recording has been played. A part that was skipped does not count, nor one twice. */
  heardMs = () => Math.round(1000 * covered([...this.heardBefore, ...spansOf(this.media.played)]));

  /** The whole file. */
  async bytes() {
    if (!this.media.src) throw new Error('No audio is loaded.');
    let response = await fetch(this.media.src);
    const renewed = !response.ok && (await this.renew?.());
    if (renewed) response = await fetch(renewed);
    if (!response.ok) throw new Error(response.statusText);
    return response.arrayBuffer();
  }

  retry = async () => {
    const from = (this.renewedAt = this.media.currentTime);
    const load = ++this.loads;
    this.update({ status: 'loading' });
    const url = await (this.renew?.().catch(() => undefined) ?? this.media.src);
    if (load !== this.loads) return;
    if (!url) return this.fail();
    this.load(url, from);
    if (this.state.playing) this.play();
  };

  private level = () => setGain(this.media, playerSettings.get().levelled ? (this.state.gainDb ?? 0) : 0);

  private recover() {
    const stuck = this.renewedAt !== undefined && Math.abs(this.media.currentTime - this.renewedAt) < 1;
    if (this.renew && !stuck && this.media.error?.code !== MediaError.MEDIA_ERR_DECODE) void this.retry();
    else this.fail();
  }

  private fail() {
    this.update({ status: 'failed', playing: false });
  }

  private update(change: Partial<PlaybackState>) {
    if (Object.entries(change).every(([name, value]) => this.state[name as keyof PlaybackState] === value))
      return;
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
