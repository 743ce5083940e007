export { saveDataset } from './service.ts';
