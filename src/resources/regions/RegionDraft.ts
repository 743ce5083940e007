import type { ReviewDecision } from '#contract/api/reviews';
import { limits } from '#contract/constants';
import {
  byTime,
  isMute,
  isOwnSound,
  keepUnseenMutes,
  proposeRegion,
  type Region,
  roundTime,
  sameRegions,
  type Stretch,
} from '#contract/regions';

/** What a decision says about regions. It is empty when the reviewer changed none. */
export type Marks = Pick<ReviewDecision, 'regions' | 'shown_regions'>;

/** What a drag marks: the recording's own sound, another category that is also heard, or a mute. */
export type Tool = 'own' | 'other' | 'mute';

export type Edge = keyof Stretch;

export interface DraftRegion extends Region {
  key: number;
  /** The name of the other category, where it is known. */
  label?: string | null;
  /** Nobody has adjusted or confirmed it, so it is not sent. */
  proposed?: boolean;
}

interface DraftState {
  /** The proposal comes first, if there is one. The others keep their places while they are edited. */
  regions: DraftRegion[];
  selected?: DraftRegion;
  tool: Tool;
  /** Where a region that is being marked by keys starts. */
  startedAt?: number;
  /** A stretch that waits for its category to be chosen. */
  unnamed?: Stretch;
}

interface Recording {
  /** The waveform as the API sends it, from 0 to 1. */
  peaks: number[];
  duration_s: number;
  regions?: Region[];
}

export const toolOf = (region: Region): Tool =>
  isMute(region) ? 'mute' : region.category_id ? 'other' : 'own';

/** A shorter region is a slip of the hand. */
const SHORTEST_S = 0.02;

const toRegion = ({ kind, category_id, start_s, end_s }: Region): Region => ({
  kind,
  category_id,
  start_s,
  end_s,
});

/** The regions of one recording while someone marks them, apart from any screen. */
export class RegionDraft {
  readonly duration: number;
  private readonly peaks: number[];
  private readonly listeners = new Set<() => void>();
  private marked: DraftRegion[] = [];
  /** The regions that the server last sent. */
  private standing: Region[] = [];
  /** Those, and any that an undone decision of this person's had left on the server. */
  private shown: Region[] = [];
  /** After an undo it is not known what the server has, so the marks are sent even if they stay as they are. */
  private restored = false;
  /** The regions that would outlast this draft: the server's, or those that went with an undone decision. */
  private saved: Region[] = [];
  private lastKey = 0;
  /** The proposal keeps its key when it becomes the person's own, so that its row keeps the focus. */
  private proposalKey = 0;
  private state: DraftState = { regions: [], tool: 'own' };

  constructor({ peaks, duration_s, regions = [] }: Recording) {
    this.duration = duration_s;
    // These are the bytes that the server stores, so a release makes the same proposal.
    this.peaks = peaks.map((peak) => Math.round(255 * peak));
    this.reset(regions);
  }

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  get changed() {
    return this.restored || !sameRegions(this.marked, this.shown);
  }

  /** Whether something would be lost with this draft. */
  get unsaved() {
    return !sameRegions(this.marked, this.saved);
  }

  get isFull() {
    return this.marked.length >= limits.regions;
  }

  /** The regions that someone marked, which leaves out the proposal, with those that they started from. */
  toEdit = () => ({ regions: this.marked.map(toRegion), shown_regions: this.shown.map(toRegion) });

  toMarks = (): Marks => (this.changed ? this.toEdit() : {});

  /** Drops every change, and starts from these regions. */
  reset(standing = this.standing) {
    this.standing = this.saved = standing;
    this.restored = false;
    this.start(standing, standing);
  }

  /**
   * Brings back the marks of a skipped clip, or of a decision that was undone or refused, with any mute that has been
   * added since. Only those of an undone decision are `saved`.
   */
  restore({ regions, shown_regions = [] }: Marks, { saved = false } = {}) {
    if (!regions) return;
    this.restored = true;
    this.start(keepUnseenMutes(regions, this.shown, shown_regions), [...this.shown, ...regions]);
    if (saved) this.saved = this.marked;
  }

  /** Starts from regions that someone else has saved meanwhile, and keeps those that were added here. */
  follow(standing: Region[]) {
    if (sameRegions(standing, this.standing)) return;
    const known = [...this.standing, ...standing];
    this.standing = this.saved = standing;
    const added = this.marked.filter((region) => !known.some((other) => sameRegions([region], [other])));
    this.start([...standing, ...added], standing);
  }

  setTool = (tool: Tool) => this.publish({ tool, selected: undefined });

  startAt = (startedAt?: number) => this.publish({ startedAt });

  /** Adds a region between two times, in either order. Another category's waits for `name`. */
  add(tool: Tool, from: number, to: number) {
    const stretch = { start_s: this.fit(Math.min(from, to)), end_s: this.fit(Math.max(from, to)) };
    if (stretch.end_s - stretch.start_s < SHORTEST_S) return 'tooShort';
    if (this.isFull) return 'tooMany';
    if (tool === 'other') this.publish({ unnamed: stretch, startedAt: undefined });
    else this.append({ kind: tool === 'mute' ? 'mute' : 'sound', category_id: null, ...stretch });
    return 'added';
  }

  /** Gives the waiting stretch its category, or drops it if there is none. */
  name(category?: { id: string; name: string }) {
    const { unnamed } = this.state;
    this.publish({ unnamed: undefined });
    if (unnamed && category)
      this.append({ kind: 'sound', category_id: category.id, label: category.name, ...unnamed });
  }

  /** The times that can be typed for an edge. The end may be the recording's length as it is rounded on screen. */
  rangeOf({ start_s, end_s }: Stretch, edge: Edge): [number, number] {
    return edge === 'start_s'
      ? [0, Math.max(0, roundTime(end_s - SHORTEST_S))]
      : [
          roundTime(start_s + SHORTEST_S),
          Math.max(this.duration, ...[1, 2].map((decimals) => +this.duration.toFixed(decimals))),
        ];
  }

  /** Where a region would be with one edge at this time. An edge stops short of the other. */
  withEdgeAt(region: Stretch, edge: Edge, time: number): Stretch {
    const { start_s, end_s } = region;
    return edge === 'start_s'
      ? { start_s: this.fit(Math.min(time, end_s - SHORTEST_S)), end_s }
      : { start_s, end_s: this.fit(Math.max(time, start_s + SHORTEST_S)) };
  }

  /** Changes a region's times. This makes a proposal the person's own, even if the times are the same. */
  adjust(region: DraftRegion, { start_s, end_s }: Stretch = region) {
    if (region.proposed && this.isFull) return;
    const adjusted = { ...region, start_s, end_s, proposed: false };
    if (region.proposed) this.proposalKey = ++this.lastKey;
    this.marked = region.proposed
      ? [adjusted, ...this.marked]
      : this.marked.map((other) => (other.key === region.key ? adjusted : other));
    this.publish({ selected: adjusted });
  }

  remove({ key }: DraftRegion) {
    this.marked = this.marked.filter((region) => region.key !== key);
    this.publish({ selected: undefined });
  }

  select = (selected?: DraftRegion) => this.publish({ selected });

  /** Selects the next region in order of time, and the first after the last. */
  selectNext() {
    const ordered = this.state.regions.toSorted(byTime);
    this.select(
      ordered[(ordered.findIndex((region) => region === this.state.selected) + 1) % ordered.length],
    );
    return this.state.selected;
  }

  private fit = (time: number) => Math.max(0, Math.min(this.duration, roundTime(time)));

  private start(regions: Region[], shown: Region[]) {
    this.shown = shown;
    this.marked = regions.map((region) => ({ ...region, key: ++this.lastKey }));
    this.publish({ selected: undefined, startedAt: undefined, unnamed: undefined });
  }

  private append(region: Omit<DraftRegion, 'key'>) {
    const added = { ...region, key: ++this.lastKey };
    this.marked = [...this.marked, added];
    this.publish({ selected: added, startedAt: undefined });
  }

  private proposal(): DraftRegion[] {
    if (this.marked.some(isOwnSound)) return [];
    const stretch = proposeRegion(this.peaks, this.duration, this.marked.filter(isMute));
    return [{ kind: 'sound', category_id: null, ...stretch, key: this.proposalKey, proposed: true }];
  }

  private publish(change: Partial<DraftState>) {
    const state = { ...this.state, ...change };
    const regions = [...this.proposal(), ...this.marked];
    this.state = { ...state, regions, selected: regions.find(({ key }) => key === state.selected?.key) };
    for (const listener of this.listeners) listener();
  }
}
