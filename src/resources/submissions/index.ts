import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const submissions: ResourceProps = {
  name: 'submissions',
  list: lazyNamed(() => import('./QueueList.tsx'), 'QueueList'),
};

export const RecordingList = lazyNamed(() => import('./RecordingList.tsx'), 'RecordingList');
export const SearchResults = lazyNamed(() => import('./RecordingList.tsx'), 'SearchResults');

export { AdminPanel } from './AdminPanel.tsx';
export { AssignmentBar } from './AssignmentBar.tsx';
export { ConfidencePanel } from './ConfidencePanel.tsx';
export { FirstRecordings } from './FirstRecordings.tsx';
export { MediaPanel } from './MediaPanel.tsx';
export { MetadataPanel } from './MetadataPanel.tsx';
export { isDecided, isOpen, submissionPath } from './paths.ts';
export { SubmissionLayout } from './SubmissionLayout.tsx';
export { SubmissionLoader } from './SubmissionLoader.tsx';
export { useMedia } from './useMedia.ts';
export { bandLabel } from './bandLabel.ts';
export { useDrillDown } from './useDrillDown.ts';
export { type Assets, audioUrlOf, imagesOf } from './assets.ts';
