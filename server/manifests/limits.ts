import { PlanError } from './plan.ts';

export const MAX_MANIFEST_MB = 64;
export const MAX_UNPACKED_MB = 256;
export const MAX_ROWS = 500_000;
export const MAX_LINES = 2_000_000;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 10_000_000;
export const MAX_JSON_DEPTH = 32;
export const MAX_PATH_LENGTH = 4096;
export const MAX_TITLE_LINES = 100;

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) {
    throw new PlanError(`There are more than ${limit.toLocaleString('en')} ${what}. Import them in parts.`);
  }
}
