import RecordingsIcon from '@mui/icons-material/LibraryMusicOutlined';
import QueueIcon from '@mui/icons-material/QueueMusicOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { PageDeclaration, ResourceDeclaration } from '../declaration.ts';

export const submissions: ResourceDeclaration = {
  name: 'submissions',
  path: '/admin/recordings',
  feature: 'back_office',
  access: { view: 'manage', read: 'review', write: 'manage' },
  menu: { label: 'shell.menu.recordings', icon: RecordingsIcon },
  endpoints: {
    list: 'GET /submission/all',
    paging: (params) => ({
      ...skipLimitAndOrder(params),
      // Every server sorts by date without being told, and only an admin may ask for another order.
      sort: params.sort?.field === 'submitted_at' ? undefined : params.sort?.field,
    }),
    path: 'submission',
    one: 'GET /submission/:id',
    update: 'PATCH /submission/:id',
  },
  recordRepresentation: ({ id }) => String(id).slice(0, 8),
  list: lazyNamed(() => import('./RecordingList.tsx'), 'RecordingList'),
  edit: lazyNamed(() => import('./RecordingEdit.tsx'), 'RecordingEdit'),
};

// The queue and the search results are two more lists of the same records.

export const queuePage: PageDeclaration = {
  path: '/admin/queue',
  access: 'manage',
  menu: { label: 'shell.menu.queue', icon: QueueIcon },
  page: lazyNamed(() => import('./QueueList.tsx'), 'QueueList'),
};

export const searchPage: PageDeclaration = {
  path: '/search',
  access: 'review',
  feature: 'back_office',
  page: lazyNamed(() => import('./RecordingList.tsx'), 'SearchResults'),
};

export { AdminPanel } from './AdminPanel.tsx';
export { AssignmentActions } from './AssignmentActions.tsx';
export { ConfidencePanel } from './ConfidencePanel.tsx';
export { CorrectionMenu } from './CorrectionMenu.tsx';
export { FirstRecordings } from './FirstRecordings.tsx';
export { MediaPanel } from './MediaPanel.tsx';
export { MetadataPanel } from './MetadataPanel.tsx';
export { ModelHint } from './ModelHint.tsx';
export { betterCategory, modelName } from './predictions.ts';
export { isDecided, isOpen, openRecording, submissionPath } from './paths.ts';
export { byNewest, recordingColumns } from './recordingColumns.tsx';
export { SubmissionLayout } from './SubmissionLayout.tsx';
export { SubmissionLoader } from './SubmissionLoader.tsx';
export { type Media, useMedia } from './useMedia.ts';
export { bandLabel } from './bandLabel.ts';
export { useDrillDown } from './useDrillDown.ts';
export { type Assets, audioUrlOf, imagesOf } from './assets.ts';
export { StatusField } from './StatusField.tsx';
export { WaveformField } from './WaveformField.tsx';
export { DropZone } from './DropZone.tsx';
export { fromDrop, type PickedFile } from './pickedFiles.ts';
export { useFileDrop } from './useFileDrop.ts';
