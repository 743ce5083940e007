export { forgetOldExports, saveDataset } from './dataset/deliver.ts';
