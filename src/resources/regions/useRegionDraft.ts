import { useEffect, useState, useSyncExternalStore } from 'react';
import { type LoadedSubmission, useBackend } from '../../dataProvider/index.ts';
import { type Marks, RegionDraft } from './RegionDraft.ts';

/** A draft that follows a recording's regions, if the server keeps any. Use it in a component keyed by the id. */
export function useRegionDraft({ peaks, duration_s, regions }: LoadedSubmission, restored: Marks = {}) {
  const offered = useBackend().has('regions');
  const [draft] = useState(() => {
    if (!offered || !peaks?.length || !duration_s) return undefined;
    const started = new RegionDraft({ peaks, duration_s, regions });
    started.restore(restored);
    return started;
  });
  useEffect(() => draft?.follow(regions ?? []), [draft, regions]);
  return draft;
}

export const useDraftState = (draft: RegionDraft) => useSyncExternalStore(draft.subscribe, draft.getState);
