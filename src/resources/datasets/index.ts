export { DatasetButton } from './DatasetButton.tsx';
