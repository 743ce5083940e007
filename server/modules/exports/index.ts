export { saveDataset } from './dataset/deliver.ts';
