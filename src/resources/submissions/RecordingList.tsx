import { useListContext } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { useCan } from '../../authProvider/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { type MessageKey, useT } from '../../i18n/index.ts';
import { DatasetButton } from '../datasets/index.ts';
import { CreateReleaseButton } from '../releases/index.ts';
import { StartSpotCheckButton } from '../spot-checks/index.ts';
import { AssignmentActions } from './AssignmentActions.tsx';
import { ListCorrectionMenu } from './CorrectionMenu.tsx';
import { FirstRecordings } from './FirstRecordings.tsx';
import { openRecording } from './paths.ts';
import {
  byNewest,
  optionalSources,
  recordingColumns as columns,
  sortableSources,
} from './recordingColumns.tsx';
import { recordingFilters, searchFilters } from './recordingFilters.tsx';

const columnsKey = 'recordings.datatable';
const hiddenColumns = [...optionalSources, 'assigned_reviewer.email', 'reason'];
const list = { resource: 'submissions', sort: byNewest, pagination: <Pager steps="numbered" /> };
const table = {
  rowClick: openRecording,
  failure: { message: 'submission.listFailed', announce: true },
} as const;

export const RecordingList = () => <AllRecordings title="recordings.title" subtitle="recordings.subtitle" />;

export const SearchResults = () =>
  useCan('manage') ? (
    <AllRecordings title="recordings.search.title" subtitle="recordings.search.subtitle.all" />
  ) : (
    <OwnRecordings />
  );

const AllRecordings = (words: { title: MessageKey; subtitle: MessageKey }) => (
  <RecordList
    {...list}
    {...words}
    actions={
      <>
        <StartSpotCheckButton />
        <FilteredDatasetButton />
        <FilteredReleaseButton />
      </>
    }
    filters={recordingFilters}
    columnsKey={columnsKey}
  >
    <RecordTable<Submission>
      {...table}
      storeKey={columnsKey}
      hiddenColumns={hiddenColumns}
      sortable={sortableSources}
      empty={<NoRecordings />}
      bulkActionButtons={
        <AssignmentActions actions={['assign']}>
          <ListCorrectionMenu actions={['move', 'set', 'approve', 'reject', 'reopen']} />
        </AssignmentActions>
      }
    >
      {columns.id}
      {columns.waveform}
      {columns.category}
      {columns.file}
      {columns.duration}
      {columns.confidence}
      {columns.submitted}
      {columns.statusAndFlags}
      {columns.reason}
      {columns.assignee}
      {columns.contributor}
      {columns.company}
      {columns.loudness}
      {columns.sampleRate}
      {columns.externalId}
    </RecordTable>
  </RecordList>
);

const OwnRecordings = () => (
  <RecordList
    {...list}
    title="recordings.search.title"
    subtitle="recordings.search.subtitle.own"
    filters={searchFilters}
  >
    <RecordTable<Submission> {...table} sortable={['submitted_at']}>
      {columns.id}
      {columns.category}
      {columns.file}
      {columns.confidence}
      {columns.submitted}
      {columns.statusAndFlags}
    </RecordTable>
  </RecordList>
);

const FilteredDatasetButton = () => <DatasetButton filter={useListContext().filterValues} />;
const FilteredReleaseButton = () => <CreateReleaseButton filter={useListContext().filterValues} />;

function NoRecordings() {
  const t = useT();
  const filtered = Object.keys(useListContext().filterValues).length > 0;
  return filtered ? <EmptyState title={t('common.filters.noMatch')} /> : <FirstRecordings />;
}
