export { PlanError } from './plan.ts';
export type { ImportFields, ImportPlan, PlannedRow, PlanOptions } from './plan.ts';
export { planImport } from './planImport.ts';
