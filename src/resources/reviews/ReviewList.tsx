import { DataTable, useListContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { Review } from '#contract/api/reviews';
import { useCan } from '../../authProvider/index.ts';
import { DateTimeField, NameField, NameOrNotAvailableField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategoryField } from '../categories/index.ts';
import { CompanyField } from '../companies/index.ts';
import { WaveformField } from '../submissions/index.ts';
import { ReviewBulkActions } from './ReviewBulkActions.tsx';
import { ReviewDatasetButton } from './ReviewDatasetButton.tsx';
import { contentLink, OutcomeField, ReasonAndNotesField, RecordingIdField } from './reviewFields.tsx';
import { adminFilters, coreFilters, reviewerFilters } from './reviewFilters.tsx';
import { RowUndoButton, useUndoable } from './UndoButton.tsx';

const hiddenColumns = ['category.name', 'original_name', 'company.id'];

export function ReviewList() {
  const admin = useCan('manage');
  const { has } = useBackend();
  const own = has('corrections');
  const columnsKey = admin ? 'reviews.datatable' : 'ownReviews.datatable';
  return (
    <RecordList
      title="reviewed.title"
      subtitle={admin ? 'reviewed.subtitle.all' : 'reviewed.subtitle.own'}
      actions={admin && has('data_set') && <ReviewDatasetButton />}
      filters={own ? (admin ? adminFilters : reviewerFilters) : coreFilters}
      columnsKey={own ? columnsKey : undefined}
      perPage={50}
      sort={{ field: 'reviewed_at', order: 'DESC' }}
      pagination={<Pager steps="numbered" hideSinglePage />}
    >
      <ReviewTable admin={admin} own={own} columnsKey={columnsKey} />
    </RecordList>
  );
}

function ReviewTable({ admin, own, columnsKey }: { admin: boolean; own: boolean; columnsKey: string }) {
  const t = useT();
  const navigate = useNavigate();
  const { data, filterValues } = useListContext<Review>();
  const undoable = useUndoable();

  return (
    <RecordTable<Review>
      storeKey={columnsKey}
      hiddenColumns={hiddenColumns}
      sortable={own ? ['reviewed_at'] : []}
      bulkActionButtons={admin && <ReviewBulkActions />}
      failure={{ message: 'reviewed.failed', offline: 'common.networkError', announce: true }}
      empty={Object.keys(filterValues).length ? undefined : <EmptyState title={t('reviewed.empty')} />}
      rowClick={(_id, _resource, review) => {
        const { to, state } = contentLink(review);
        void navigate(to, { state });
        return false;
      }}
    >
      <DataTable.Col
        source="submission_id"
        label="submission.id"
        sx={wrappingColumn}
        field={RecordingIdField}
      />
      <DataTable.Col source="decision" label="review.decision" field={OutcomeField} />
      <DataTable.Col source="reviewer.email" label="reviewed.reviewer" field={NameOrNotAvailableField} />
      <DataTable.Col source="reviewed_at" label="reviewed.date" field={DateTimeField} />
      <DataTable.Col
        source="reason"
        label="reviewed.reasonAndNotes"
        sx={{ minWidth: { sm: 170 }, width: { sm: '26%' } }}
        field={ReasonAndNotesField}
      />
      {own && <DataTable.Col source="category.name" label="categories.label" field={CategoryField} />}
      {own && (
        <DataTable.Col
          source="original_name"
          label="submission.file"
          sx={{ '--name-width': '150px' }}
          field={NameField}
        />
      )}
      {own && admin && (
        <DataTable.Col source="company.id" label="submission.admin.company" field={CompanyField} />
      )}
      {own && admin && (
        <DataTable.Col source="waveform" label="recordings.listen">
          <WaveformField idSource="submission_id" />
        </DataTable.Col>
      )}
      {data?.some(({ id }) => undoable.includes(id)) && (
        <DataTable.Col label="common.actions" align="right" field={RowUndoButton} />
      )}
    </RecordTable>
  );
}
