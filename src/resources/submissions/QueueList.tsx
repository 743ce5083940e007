import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import {
  FilterButton,
  ListContextProvider,
  parseQueryFromLocation,
  useGetList,
  useListContext,
} from 'react-admin';
import { useLocation } from 'react-router-dom';
import type { Submission } from '#contract/api/submissions';
import { RecordList } from '../../components/list/RecordList.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState, LoadingState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { StartSpotCheckButton } from '../spot-checks/index.ts';
import { AssignmentActions } from './AssignmentActions.tsx';
import { ListCorrectionMenu, RejectSelectedButton } from './CorrectionMenu.tsx';
import { FirstRecordings } from './FirstRecordings.tsx';
import { openRecording } from './paths.ts';
import { type QueueTab, QueueTabsInput, tabOf } from './QueueTabsInput.tsx';
import {
  byNewest,
  optionalSources,
  recordingColumns as columns,
  sortableSources,
} from './recordingColumns.tsx';
import { coreFilters, queueFilters } from './recordingFilters.tsx';
import { UploadDialog } from './UploadDialog.tsx';

const hiddenColumns = [...optionalSources, 'original_name'];
const actionsOf = {
  pending: ['assign', 'matching', 'auto'],
  under_review: ['reassign', 'matching', 'unassign'],
} as const;

export function QueueList() {
  const t = useT();
  const { has } = useBackend();
  const own = has('corrections');
  const [uploading, setUploading] = useState(false);
  const tab = tabOf(parseQueryFromLocation(useLocation()).filter?.status);
  // The tabs have different columns, and react-admin remembers a column's place by its index.
  const columnsKey = `queue.${tab}.datatable`;
  const upload = has('upload') && (
    <Button variant="outlined" startIcon={<UploadIcon />} onClick={() => setUploading(true)}>
      {t('upload.open')}
    </Button>
  );

  return (
    <>
      <RecordList
        resource="submissions"
        title="queue.title"
        subtitle="queue.subtitle"
        actions={
          <>
            <StartSpotCheckButton />
            {upload}
          </>
        }
        filter={{ status: tab }}
        filters={[<QueueTabsInput source="status" alwaysOn />, ...(own ? queueFilters : coreFilters)]}
        filterButton={<QueueFilterButton />}
        columnsKey={own ? columnsKey : undefined}
        sort={byNewest}
        pagination={<Pager steps="numbered" />}
      >
        <RecordTable<Submission>
          key={tab}
          storeKey={columnsKey}
          hiddenColumns={hiddenColumns}
          sortable={own ? sortableSources : ['submitted_at']}
          rowClick={openRecording}
          failure={{ message: 'submission.listFailed', announce: true }}
          empty={<EmptyQueue tab={tab} onUpload={() => setUploading(true)} />}
          bulkActionButtons={
            <AssignmentActions actions={actionsOf[tab]}>
              {own && <RejectSelectedButton />}
              {own && <ListCorrectionMenu actions={['move', 'set', 'approve', 'reject']} />}
            </AssignmentActions>
          }
        >
          {columns.id}
          {own && columns.waveform}
          {columns.category}
          {own && columns.file}
          {own && columns.durationAndFlags}
          {columns.confidence}
          {tab === 'under_review' && columns.assignee}
          {columns.submitted}
          {own && columns.contributor}
          {own && columns.company}
          {own && columns.loudness}
          {own && columns.sampleRate}
          {own && columns.externalId}
        </RecordTable>
      </RecordList>
      {upload && <UploadDialog open={uploading} onOpenChange={setUploading} />}
    </>
  );
}

/** The queue keeps its saved queries apart from those of All Recordings, and removing all filters stays on the tab. */
function QueueFilterButton() {
  const list = useListContext();
  const setFilters: typeof list.setFilters = (filters, ...rest) =>
    list.setFilters({ status: list.filterValues.status, ...filters }, ...rest);
  return (
    <ListContextProvider value={{ ...list, resource: 'queue', setFilters }}>
      <FilterButton resource="queue" />
    </ListContextProvider>
  );
}

/** The message differs between a filter that matches nothing, a queue that is worked through, and a new collection. */
function EmptyQueue({ tab, onUpload }: { tab: QueueTab; onUpload: () => void }) {
  const t = useT();
  const filtered = Object.keys(useListContext().filterValues).some((name) => name !== 'status');
  const { total, isPending } = useGetList(
    'submissions',
    { pagination: { page: 1, perPage: 1 }, sort: byNewest },
    { enabled: !filtered },
  );
  if (filtered) return <EmptyState title={t('common.filters.noMatch')} />;
  if (isPending) return <LoadingState />;
  return total === 0 ? (
    <FirstRecordings onUpload={onUpload} />
  ) : (
    <EmptyState title={t(`queue.empty.${tab}`)} />
  );
}
