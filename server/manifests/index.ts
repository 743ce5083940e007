export { PlanError } from './plan.ts';
export type { PlannedRow, PlanOptions } from './plan.ts';
export { planImport } from './planImport.ts';
