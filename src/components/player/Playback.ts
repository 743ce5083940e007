import { covered, type Span, spansOf } from './heard.ts';
import { canLevelAt, disconnect, setGain, usesWebAudio, wakeOutput } from './output.ts';
import { playerSettings } from './playerSettings.ts';
import { hasRendition, playableUrl, renditionUrl } from './rendition.ts';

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
let activePlayback: Playback | undefined;

function pauseOthers(playback: Playback) {
  if (activePlayback !== playback) activePlayback?.pause();
  activePlayback = playback;
  wakeOutput();
}

function unload(media: HTMLAudioElement) {
  media.pause();
  media.removeAttribute('src');
  media.load();
  disconnect(media);
}

/**
 * One recording's audio, apart from any screen: it can be loaded ahead, driven by keys, and then handed to an
 * AudioPlayer. When a request for it fails it renews the URL once and carries on from the same place. When
 * that fails too, it asks for the recording as WAV.
 */
export class Playback {
  /** A change of speed can replace it, so components read it with `useMediaElement`. */
  media: HTMLAudioElement;
  private readonly renew: Options['renew'];
  private readonly listeners = new Set<() => void>();
  private state: PlaybackState;
  /** Where the last renewal happened. Another waits for progress from there, so that failures cannot loop. */
  private renewedAt?: number;
  /** Tells a renewal that the audio was replaced or released while it waited. */
  private loads = 0;
  /** What was played from earlier URLs, which the element forgets. */
  private heardBefore: Span[] = [];
  /** Set once the browser has failed on the original. */
  private needsRendition = false;
  private attached = new AbortController();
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
    this.attach(media);
  }

  private attach(media: HTMLAudioElement) {
    media.preload = 'auto';
    const on = (event: string, listener: () => void) =>
      media.addEventListener(event, listener, { signal: this.attached.signal });
    on('loadedmetadata', () => this.update({ status: 'ready' }));
    on('durationchange', () =>
      this.update({ duration: Number.isFinite(media.duration) ? media.duration : undefined }),
    );
    on('play', () => {
      // A media key starts the element without going through `play`.
      if (!media.paused) pauseOthers(this);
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
    this.media.src = this.sourceFor(url);
    this.level();
    this.stopLevelling ??= playerSettings.subscribe(this.level);
    if (from) this.media.currentTime = from;
  }

  /** Stops the sound and frees the connection and the buffer. */
  release() {
    this.loads++;
    unload(this.media);
    this.stopLevelling?.();
    this.stopLevelling = undefined;
    if (activePlayback === this) activePlayback = undefined;
    this.update({ status: 'loading', playing: false });
  }

  /** Releases for good, so that the element can serve another playback. */
  dispose() {
    this.release();
    this.attached.abort();
  }

  play() {
    if (this.state.status === 'failed') return;
    pauseOthers(this);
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
    pauseOthers(this);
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
    if (!canLevelAt(speed) && usesWebAudio(this.media)) this.replaceElement();
    // The default is what the element returns to when its URL is renewed.
    this.media.defaultPlaybackRate = this.media.playbackRate = speed;
    this.update({ speed });
    if (this.media.src) this.level();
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
    if (renewed) response = await fetch(this.sourceFor(renewed));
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

  /** The URL to fetch for a recording's URL, in a format that this browser can play. */
  sourceFor(url: string) {
    return this.needsRendition ? renditionUrl(url) : playableUrl(this.media, url);
  }

  private level = () => {
    const { gainDb = 0, speed } = this.state;
    setGain(this.media, playerSettings.get().levelled && canLevelAt(speed) ? gainDb : 0);
  };

  /** An element cannot leave Web Audio, so a new one carries on from the same place. */
  private replaceElement() {
    const old = this.media;
    const media = (this.media = new Audio());
    this.attached.abort();
    this.attached = new AbortController();
    this.attach(media);
    this.heardBefore.push(...spansOf(old.played));
    media.loop = old.loop;
    // After an error, the renewal that is under way or the next retry loads it.
    if (old.src && !old.error) media.src = old.src;
    media.currentTime = old.currentTime;
    old.replaceWith(media);
    unload(old);
    if (this.state.playing) this.play();
  }

  private recover() {
    const stuck = this.renewedAt !== undefined && Math.abs(this.media.currentTime - this.renewedAt) < 1;
    const undecodable = this.media.error?.code === MediaError.MEDIA_ERR_DECODE;
    if (!this.renew) return this.fail();
    if (stuck || undecodable) {
      // Continuous review plays short originals from a blob.
      const original = hasRendition(this.media.src) || this.media.src.startsWith('blob:');
      if (this.needsRendition || !original) return this.fail();
      this.needsRendition = true;
    }
    void this.retry();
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
