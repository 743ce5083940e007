import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { Button, Stack, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { parseQueryFromLocation, useGetList, useListContext } from 'react-admin';
import { useLocation } from 'react-router-dom';
import type { Submission } from '#contract/api/submissions';
import { undecidedStatuses } from '#contract/constants';
import { RecordList } from '../../components/list/RecordList.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState, LoadingState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { AssignmentActions } from './AssignmentActions.tsx';
import { ListCorrectionMenu, RejectSelectedButton } from './CorrectionMenu.tsx';
import { FirstRecordings } from './FirstRecordings.tsx';
import { openRecording } from './paths.ts';
import {
  byNewest,
  optionalSources,
  recordingColumns as columns,
  sortableSources,
} from './recordingColumns.tsx';
import { coreFilters, queueFilters } from './recordingFilters.tsx';
import { SelfFeedSwitch } from './SelfFeedSwitch.tsx';
import { UploadDialog } from './UploadDialog.tsx';

type QueueTab = (typeof undecidedStatuses)[number];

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
  const tab =
    parseQueryFromLocation(useLocation()).filter?.status === 'under_review' ? 'under_review' : 'pending';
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
        actions={upload}
        top={<QueueTabs tab={tab} />}
        filter={{ status: tab }}
        filters={own ? queueFilters : coreFilters}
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

function QueueTabs({ tab }: { tab: QueueTab }) {
  const t = useT();
  const selfFeeding = useBackend().has('continuous_review');
  const { filterValues, setFilters } = useListContext();
  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', justifyContent: 'space-between', borderBottom: 1, borderColor: 'divider' }}
    >
      <Tabs
        value={tab}
        onChange={(_, status) => setFilters({ ...filterValues, status })}
        aria-label={t('submission.status')}
        sx={{ px: { sm: 1 }, flexGrow: 1, '& button': { flex: { xs: 1, sm: 'none' } } }}
      >
        {undecidedStatuses.map((status) => (
          <Tab key={status} value={status} label={t(`queue.tabs.${status}`)} />
        ))}
      </Tabs>
      {selfFeeding && <SelfFeedSwitch />}
    </Stack>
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
