import { Box, Card } from '@mui/material';
import { DataTable, useListContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { Review } from '#contract/api/reviews';
import { useCan } from '../../authProvider/index.ts';
import { DecisionBadge } from '../../components/badges.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { DatasetButton } from './DatasetButton.tsx';
import { ExportBar } from './ExportBar.tsx';
import { reasonLabel } from './reasonLabel.ts';
import { ReviewChips } from './ReviewChips.tsx';
import { ReviewFilters } from './ReviewFilters.tsx';
import { UndoButton, useUndoable } from './UndoButton.tsx';

const Col = DataTable.Col<Review>;

const contentLink = ({ submission_id, decision, reason }: Review) => ({
  to: `/content/${submission_id}`,
  state: { decision, reason },
});

export function ReviewList() {
  const t = useT();
  const admin = useCan('manage');
  const offersDataset = useBackend().has('data_set');
  return (
    <RecordList perPage={50} sort={{ field: 'reviewed_at', order: 'DESC' }}>
      <PageHeader
        title={t('reviewed.title')}
        subtitle={t(admin ? 'reviewed.subtitle.all' : 'reviewed.subtitle.own')}
      >
        <ExportCsvButton />
        {admin && offersDataset && <DatasetButton />}
      </PageHeader>
      <Card>
        <ReviewFilters />
        <ReviewChips />
        {admin && <ExportBar />}
        <ReviewTable selectable={admin} />
        <Pager steps="numbered" hideSinglePage />
      </Card>
    </RecordList>
  );
}

function ReviewTable({ selectable }: { selectable: boolean }) {
  const t = useT();
  const format = useFormat();
  const navigate = useNavigate();
  const sortable = useBackend().has('earshot');
  const { data, filterValues } = useListContext<Review>();
  const own = useUndoable();
  const undoable = data?.some(({ id }) => own.includes(id));

  return (
    <RecordTable<Review>
      selectable={selectable}
      failure={{ message: 'reviewed.failed', offline: 'common.networkError', announce: true }}
      empty={Object.keys(filterValues).length ? undefined : <EmptyState title={t('reviewed.empty')} />}
      rowClick={(_id, _resource, review) => {
        const { to, state } = contentLink(review);
        void navigate(to, { state });
        return false;
      }}
    >
      <Col
        label="submission.id"
        render={(review) => <ShortId id={review.submission_id} {...contentLink(review)} />}
      />
      <Col label="review.decision" render={({ decision }) => <DecisionBadge decision={decision} />} />
      <Col label="reviewed.reviewer" render={({ reviewer }) => reviewer.email ?? t('common.notAvailable')} />
      <Col
        label="reviewed.date"
        source="reviewed_at"
        disableSort={!sortable}
        sx={{ whiteSpace: 'nowrap' }}
        render={({ reviewed_at }) => format.dateTime(reviewed_at)}
      />
      <Col
        label="reviewed.reasonAndNotes"
        sx={{ width: { sm: '34%' } }}
        render={({ reason, notes }) =>
          (reason || notes) && (
            <div>
              {reason && reasonLabel(reason, t)}
              <Box
                title={notes ?? undefined}
                sx={{
                  color: 'text.secondary',
                  overflowWrap: 'anywhere',
                  display: '-webkit-box',
                  WebkitBoxOrient: 'vertical',
                  WebkitLineClamp: 2,
                  overflow: 'hidden',
                }}
              >
                {notes}
              </Box>
            </div>
          )
        }
      />
      {undoable && (
        <Col label="common.actions" align="right" render={({ id }) => <UndoButton reviewId={id} />} />
      )}
    </RecordTable>
  );
}
