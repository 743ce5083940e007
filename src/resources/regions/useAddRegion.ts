import { useNotify } from 'react-admin';
import { limits } from '#contract/constants';
import { useT } from '../../i18n/index.ts';
import type { RegionDraft, Tool } from './RegionDraft.ts';

/** Adds a region to the draft, or says why it cannot. */
export function useAddRegion(draft: RegionDraft) {
  const t = useT();
  const notify = useNotify();
  return (tool: Tool, from: number, to: number) => {
    const outcome = draft.add(tool, from, to);
    if (outcome !== 'added') notify(t(`regions.${outcome}`, { count: limits.regions }), { type: 'warning' });
  };
}
