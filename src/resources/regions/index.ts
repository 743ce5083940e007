export { LeaveDialog } from './LeaveDialog.tsx';
export { RegionDraft, type Marks } from './RegionDraft.ts';
export { RegionEditActions } from './RegionEditActions.tsx';
export { RegionOverlay } from './RegionOverlay.tsx';
export { RegionPanel } from './RegionPanel.tsx';
export { RegionSummary } from './RegionSummary.tsx';
export { useRegionDraft } from './useRegionDraft.ts';
