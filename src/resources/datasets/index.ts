export { DatasetButton } from './DatasetButton.tsx';
export { DatasetProgress } from './DatasetProgress.tsx';
export { sharesOf, SplitInput, splitText } from './SplitInput.tsx';
export { startDownload } from './startDownload.ts';
export { TagsWarning } from './TagsWarning.tsx';
