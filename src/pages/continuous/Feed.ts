import type { StreamClip } from '#contract/api/stream';
import { limits } from '#contract/constants';
import type { Api } from '../../dataProvider/index.ts';
import type { Marks } from '../../resources/regions/index.ts';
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
  /** What the reviewer had marked on the clips that were set aside. */
  private readonly marks = new Map<string, Marks>();
  /** The clips that were set aside with marks that no decision has saved. */
  private readonly unsaved = new Set<string>();
  private closing: Clip[] = [];

  constructor(api: Api) {
    this.api = api;
  }

  /** Tops the feed up, leaving out `exclude`, and drops the clips that the reviewer no longer holds as they are. */
  async fill(exclude: string[]) {
    if (this.filling) return;
    const limit = Math.max(0, bufferSize - this.clips.length);
    const known = [...new Set([...this.clips.map(({ id }) => id), ...exclude, ...this.skipped])];
    this.filling = true;
    this.removed.clear();
    try {
      const body = { exclude: known.slice(0, limits.batchIds), limit };
      const { data, total_count, gone_ids, held } = await this.api('POST /review/next', { body });
      // The server's word on a clip is out of date while a decision or an undo of it is on its way.
      for (const id of gone_ids) if (!exclude.includes(id) && !this.removed.has(id)) this.drop(id);
      // A clip that an admin has moved is dropped too, and comes again with its new category and guidance.
      const moved = held.filter(
        ({ id, category_id }) =>
          !exclude.includes(id) && (this.find(id)?.detail.category_id ?? category_id) !== category_id,
      );
      for (const { id } of moved) this.setAside(id);
      const fresh = data.filter(({ id }) => !known.includes(id) && !this.removed.has(id) && !this.find(id));
      this.clips.push(...fresh.map((detail) => this.clipOf(detail)));
      this.unfetchedCount = total_count - data.length + moved.length;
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

  get hasUnsavedMarks() {
    return this.unsaved.size > 0 || this.clips.some(({ regions }) => regions.unsaved);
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
    return this.clipOf({ ...detail, assets });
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
    this.unsaved.delete(id);
    if (clip) this.closing.push(clip);
    this.clips = this.clips.filter((other) => other !== clip);
    return clip;
  }

  /** Removes a clip that will be fetched again, and then has the same marks. */
  setAside(id: string) {
    const clip = this.remove(id);
    if (clip) this.marks.set(id, clip.regions.toMarks());
    if (clip?.regions.unsaved) this.unsaved.add(id);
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

  private drop(id: string) {
    this.skipped.delete(id);
    // An admin who is not a reviewer holds nothing, and may still decide a clip that an undo made pending.
    if (this.find(id)?.detail.status !== 'pending') this.remove(id);
  }

  private assetsOf = (id: string) => this.api('GET /submission/:id/assets', { params: { id } });

  private clipOf(detail: StreamClip) {
    const clip = new Clip(detail, () => this.assetsOf(detail.id));
    clip.regions.restore(this.marks.get(detail.id) ?? {});
    this.marks.delete(detail.id);
    this.unsaved.delete(detail.id);
    return clip;
  }
}
