import type { StreamClip } from '#contract/api/stream';
import { levellingGain } from '../../components/player/levelling.ts';
import { Playback } from '../../components/player/Playback.ts';
import { playableUrl } from '../../components/player/rendition.ts';
import { RegionDraft } from '../../resources/regions/index.ts';
import { type Assets, audioUrlOf } from '../../resources/submissions/index.ts';

/** A file up to this size is preloaded, and then plays without the network. Larger ones are streamed. */
const preloadMaxBytes = 8 * 1024 * 1024;
const preloadMaxSeconds = 120;

/** Audio elements are reused, because Web Audio never frees one, and iOS autoplays only one that has played before. */
const audioElementPool: HTMLAudioElement[] = [];

/** A clip of the stream. It holds a player only between `open` and `close`. */
export class Clip {
  readonly detail: StreamClip;
  /** What the notes field starts with. */
  notes = '';
  readonly regions: RegionDraft;
  private readonly fetchAssets: () => Promise<Assets>;
  private file?: Blob;
  private opened?: { playback: Playback; loading: AbortController; fileUrl?: string };

  constructor(detail: StreamClip, fetchAssets: () => Promise<Assets>) {
    this.detail = detail;
    this.regions = new RegionDraft(detail);
    this.fetchAssets = fetchAssets;
  }

  get id() {
    return this.detail.id;
  }

  renewAssets = async () => (this.detail.assets = await this.fetchAssets());

  /** Fetches the audio without a player, so that the clip can be opened with no network. */
  async preload(signal: AbortSignal) {
    const url = audioUrlOf(this.detail.assets);
    if (url) await this.preloadFrom(playableUrl(new Audio(), url), signal);
  }

  /** Returns the clip's player. The first call creates it and starts loading the audio. */
  open() {
    if (!this.opened) {
      const playback = new Playback({
        media: audioElementPool.shift(),
        renew: async () => audioUrlOf(await this.renewAssets()),
        gainDb: levellingGain(this.detail.analysis),
      });
      this.opened = { playback, loading: new AbortController() };
      void this.load(this.opened);
    }
    return this.opened.playback;
  }

  close() {
    if (!this.opened) return;
    const { playback, loading, fileUrl } = this.opened;
    this.opened = undefined;
    loading.abort();
    playback.dispose();
    if (fileUrl) URL.revokeObjectURL(fileUrl);
    audioElementPool.push(playback.media);
  }

  private async preloadFrom(url: string, signal: AbortSignal) {
    if (this.detail.duration_s <= preloadMaxSeconds) this.file ??= await download(url, signal);
  }

  private async load(opened: NonNullable<Clip['opened']>) {
    const { playback, loading } = opened;
    const url = audioUrlOf(this.detail.assets);
    if (!url) return playback.retry();
    await this.preloadFrom(playback.sourceFor(url), loading.signal);
    if (loading.signal.aborted) return;
    opened.fileUrl = this.file && URL.createObjectURL(this.file);
    // If preloading failed, the player tries the URL itself. It renews an expired one, and reports any other failure.
    playback.load(opened.fileUrl ?? url);
    if (playback.getState().playing) playback.play();
  }
}

async function download(url: string, signal: AbortSignal) {
  try {
    const response = await fetch(url, { signal });
    const size = Number(response.headers.get('content-length') ?? Infinity);
    if (response.ok && size <= preloadMaxBytes) return await response.blob();
    await response.body?.cancel();
  } catch {
    return undefined;
  }
}
