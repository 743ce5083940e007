import type { StreamClip } from '#contract/api/stream';
import { levellingGain } from '../../components/player/levelling.ts';
import { Playback } from '../../components/player/Playback.ts';
import { type Assets, audioUrlOf } from '../../resources/submissions/index.ts';

/** A file up to this size is fetched whole, and then needs neither the network nor its URL. Larger ones stream. */
const wholeUpToBytes = 8 * 1024 * 1024;
const wholeUpToSeconds = 120;

/** Used again and again: Web Audio never lets go of an element, and iOS trusts one that has played before. */
const spareElements: HTMLAudioElement[] = [];

/** A clip of the stream. It holds a player only between `open` and `close`. */
export class Clip {
  readonly detail: StreamClip;
  /** What the notes field starts with. */
  notes = '';
  private readonly fetchAssets: () => Promise<Assets>;
  private file?: Blob;
  private opened?: { playback: Playback; loading: AbortController; fileUrl?: string };

  constructor(detail: StreamClip, fetchAssets: () => Promise<Assets>) {
    this.detail = detail;
    this.fetchAssets = fetchAssets;
  }

  get id() {
    return this.detail.id;
  }

  renewAssets = async () => (this.detail.assets = await this.fetchAssets());

  /** Begins to load, the first time. */
  open() {
    if (!this.opened) {
      const playback = new Playback({
        media: spareElements.shift(),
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
    spareElements.push(playback.media);
  }

  private async load(opened: NonNullable<Clip['opened']>) {
    const { playback, loading } = opened;
    const url = audioUrlOf(this.detail.assets);
    if (!url) return playback.retry();
    if (this.detail.duration_s <= wholeUpToSeconds)
      this.file ??= await fetchWhole(playback.sourceFor(url), loading.signal);
    if (loading.signal.aborted) return;
    opened.fileUrl = this.file && URL.createObjectURL(this.file);
    // Where the fetch failed, the playback meets the same failure, renews the URL and reports what is left.
    playback.load(opened.fileUrl ?? url);
    if (playback.getState().playing) playback.play();
  }
}

async function fetchWhole(url: string, signal: AbortSignal) {
  try {
    const response = await fetch(url, { signal });
    const size = Number(response.headers.get('content-length') ?? Infinity);
    if (response.ok && size <= wholeUpToBytes) return await response.blob();
    await response.body?.cancel();
  } catch {
    return undefined;
  }
}
