import { statusOf } from '../../dataProvider/index.ts';
import type { Clip } from './Clip.ts';
import type { LastDecision } from './LastDecisions.ts';

/** The clips of decisions made before this page was opened, fetched so that they can be undone with no network. */
export class OfflineCopies {
  private readonly fetchClip: (id: string) => Promise<Clip>;
  /** By the decision's id. A clip that the server would not give is kept as undefined. */
  private readonly clips = new Map<string, Clip | undefined>();
  private loading = false;

  constructor(fetchClip: (id: string) => Promise<Clip>) {
    this.fetchClip = fetchClip;
  }

  get = (decided: LastDecision) => this.clips.get(decided.id);

  /** Fetches what is missing, one clip at a time. It stops when the server cannot be reached. */
  async load(decisions: LastDecision[], signal: AbortSignal) {
    if (this.loading) return;
    this.loading = true;
    for (const id of this.clips.keys())
      if (!decisions.some((decided) => decided.id === id)) this.clips.delete(id);
    for (const { id, submission_id, clip } of decisions) {
      if (clip || this.clips.has(id) || signal.aborted) continue;
      try {
        const copy = await this.fetchClip(submission_id);
        this.clips.set(id, copy);
        await copy.preload(signal);
      } catch (error) {
        if (!statusOf(error)) break;
        this.clips.set(id, undefined);
      }
    }
    this.loading = false;
  }
}
