import type { StreamClip } from '#contract/api/stream';
import { limits } from '#contract/constants';
import type { Api } from '../../dataProvider/index.ts';
import { Clip } from './Clip.ts';

/** How many clips have a player at once: the one on screen and those after it. This bounds the memory. */
const bufferSize = 6;

/** The reviewer's next clips, in order, with their audio loading. */
export class Feed {
  clips: Clip[] = [];
  readonly skipped = new Set<string>();
  /** How many more open clips the reviewer has on the server. */
  unfetchedCount = 0;
  /** The last answer had fewer clips than were asked for. */
  exhausted = false;
  filling = false;
  error?: unknown;
  private readonly api: Api;
  /** The clips that were removed while a request was under way. Its answer may still contain them. */
  private readonly removed = new Set<string>();
  private closing: Clip[] = [];

  constructor(api: Api) {
    this.api = api;
  }

  /** Tops the feed up, leaving out `exclude`. */
  async fill(exclude: string[]) {
    const limit = bufferSize - this.clips.length;
    if (this.filling || limit <= 0) return;
    const known = [...new Set([...this.clips.map(({ id }) => id), ...exclude, ...this.skipped])];
    this.filling = true;
    this.removed.clear();
    try {
      const body = { exclude: known.slice(0, limits.batchIds), limit };
      const { data, total_count } = await this.api('POST /review/next', { body });
      const fresh = data.filter(({ id }) => !known.includes(id) && !this.removed.has(id) && !this.find(id));
      this.clips.push(...fresh.map((detail) => this.clipOf(detail)));
      this.unfetchedCount = total_count - data.length;
      this.exhausted = fresh.length < limit && (this.unfetchedCount === 0 || !this.removed.size);
      this.error = undefined;
    } catch (error) {
      this.error = error;
    } finally {
      this.filling = false;
    }
  }

  /** Whether clips were used up faster than the last answer came, so that it is worth asking again at once. */
  get needsMore() {
    return !this.error && !this.exhausted && this.clips.length < bufferSize;
  }

  unskip() {
    this.skipped.clear();
    this.exhausted = false;
  }

  async fetchOne(id: string) {
    const [detail, assets] = await Promise.all([
      this.api('GET /submission/:id', { params: { id } }),
      this.assetsOf(id),
    ]);
    return detail.decided_at || detail.withdrawn_at ? undefined : this.clipOf({ ...detail, assets });
  }

  find = (id: string) => this.clips.find((clip) => clip.id === id);

  putFirst(clip: Clip) {
    this.remove(clip.id);
    this.skipped.delete(clip.id);
    this.clips.unshift(clip);
  }

  /** Removes a clip. Its player is freed later by `syncPlayers`, so that the key press stays quick. */
  remove(id: string) {
    const clip = this.find(id);
    this.removed.add(id);
    if (clip) this.closing.push(clip);
    this.clips = this.clips.filter((other) => other !== clip);
    return clip;
  }

  /** Frees the players that are no longer needed, and loads the clips that are. */
  syncPlayers() {
    const near = this.clips.slice(0, bufferSize);
    for (const clip of [...this.closing.splice(0), ...this.clips]) if (!near.includes(clip)) clip.close();
    for (const clip of near) clip.open();
  }

  close() {
    for (const clip of [...this.closing.splice(0), ...this.clips]) clip.close();
  }

  private assetsOf = (id: string) => this.api('GET /submission/:id/assets', { params: { id } });
  private clipOf = (detail: StreamClip) => new Clip(detail, () => this.assetsOf(detail.id));
}
