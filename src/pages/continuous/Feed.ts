import type { StreamClip } from '#contract/api/stream';
import { limits } from '#contract/constants';
import type { Api } from '../../dataProvider/index.ts';
import { Clip } from './Clip.ts';

/** The clip on screen and those after it. This bounds the memory: no others have a player. */
const held = 6;

/** The reviewer's next clips, in order, with their audio loading. */
export class Feed {
  clips: Clip[] = [];
  readonly skipped = new Set<string>();
  /** Open clips that have not been fetched. */
  beyond = 0;
  /** The last answer had fewer clips than were asked for. */
  exhausted = false;
  filling = false;
  error?: unknown;
  private readonly api: Api;
  /** Taken out since the request in flight was made, which may still bring them. */
  private readonly removed = new Set<string>();
  private closing: Clip[] = [];

  constructor(api: Api) {
    this.api = api;
  }

  /** Tops the feed up, leaving out `exclude`. */
  async fill(exclude: string[]) {
    const limit = held - this.clips.length;
    if (this.filling || limit <= 0) return;
    const known = [...new Set([...this.clips.map(({ id }) => id), ...exclude, ...this.skipped])];
    this.filling = true;
    this.removed.clear();
    try {
      const body = { exclude: known.slice(0, limits.batchIds), limit };
      const { data, total_count } = await this.api('POST /review/next', { body });
      const fresh = data.filter(({ id }) => !known.includes(id) && !this.removed.has(id) && !this.find(id));
      this.clips.push(...fresh.map((detail) => this.clipOf(detail)));
      this.beyond = total_count - data.length;
      this.exhausted = fresh.length < limit && (this.beyond === 0 || !this.removed.size);
      this.error = undefined;
    } catch (error) {
      this.error = error;
    } finally {
      this.filling = false;
    }
  }

  /** Clips left faster than the last answer came, so it is worth asking again at once. */
  get outrun() {
    return !this.error && !this.exhausted && this.clips.length < held;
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

  /** Its player is freed by the next `tidy`, away from the key press. */
  remove(id: string) {
    const clip = this.find(id);
    this.removed.add(id);
    if (clip) this.closing.push(clip);
    this.clips = this.clips.filter((other) => other !== clip);
    return clip;
  }

  /** Frees the players that are no longer needed, and loads the clips that are. */
  tidy() {
    const near = this.clips.slice(0, held);
    for (const clip of [...this.closing.splice(0), ...this.clips]) if (!near.includes(clip)) clip.close();
    for (const clip of near) clip.open();
  }

  close() {
    for (const clip of [...this.closing.splice(0), ...this.clips]) clip.close();
  }

  private assetsOf = (id: string) => this.api('GET /submission/:id/assets', { params: { id } });
  private clipOf = (detail: StreamClip) => new Clip(detail, () => this.assetsOf(detail.id));
}
