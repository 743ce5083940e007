export { looksLikeList, PlanError } from './plan.ts';
export type { PlannedRow, PlanOptions, UsableRow } from './plan.ts';
export { planImport } from './planImport.ts';
export { placeOf, refuseRepeats } from './repeats.ts';
