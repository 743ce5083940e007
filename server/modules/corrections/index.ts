export { actInBulk } from './bulk.ts';
