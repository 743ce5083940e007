export { actInBulk } from './bulk.ts';
export { changeRegions } from './changeRegions.ts';
