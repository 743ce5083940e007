import { Stack } from '@mui/material';
import { DataTable, useGetList, useListContext } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { ConfidenceBadge, FlagBadges } from '../../components/badges.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState, LoadingState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../categories/index.ts';
import { FirstRecordings } from './FirstRecordings.tsx';
import { submissionPath } from './paths.ts';

export type QueueTab = 'pending' | 'under_review';

interface Props {
  tab: QueueTab;
  onUpload: () => void;
}

const Col = DataTable.Col<Submission>;

export function QueueTable({ tab, onUpload }: Props) {
  const t = useT();
  const format = useFormat();
  const measured = useBackend().has('analysis');
  const { filterValues } = useListContext();
  const filtered = Object.keys(filterValues).some((name) => name !== 'status');

  return (
    <RecordTable<Submission>
      selectable
      rowClick={(_id, _resource, submission) => submissionPath(submission)}
      failure={{ message: 'submission.listFailed', announce: true }}
      empty={filtered ? undefined : <EmptyQueue tab={tab} onUpload={onUpload} />}
    >
      <Col
        label="submission.recordingId"
        render={(submission) => <ShortId id={submission.id} to={submissionPath(submission)} />}
      />
      <Col label="categories.label" render={(submission) => <CategoryLabel record={submission} />} />
      {measured && (
        <Col
          label="submission.levels.duration"
          render={({ duration_s, flags }) => (
            <Stack direction="row" sx={{ gap: 1, alignItems: 'center', flexWrap: 'wrap' }}>
              {format.seconds(duration_s)}
              <FlagBadges flags={flags} />
            </Stack>
          )}
        />
      )}
      <Col
        label="submission.confidence.label"
        render={({ ai_confidence }) => <ConfidenceBadge score={ai_confidence} />}
      />
      {tab === 'under_review' && (
        <Col
          label="submission.admin.assignee"
          render={({ assigned_reviewer }) => assigned_reviewer?.email ?? t('common.notAvailable')}
        />
      )}
      <Col
        label="submission.date"
        source="submitted_at"
        sx={{ whiteSpace: 'nowrap' }}
        render={({ submitted_at }) => format.dateTime(submitted_at)}
      />
    </RecordTable>
  );
}

/** The message differs between a queue that has been worked through and a collection with no recordings yet. */
function EmptyQueue({ tab, onUpload }: Props) {
  const t = useT();
  const { total, isPending } = useGetList('submissions', { pagination: { page: 1, perPage: 1 } });
  if (isPending) return <LoadingState />;
  return total === 0 ? (
    <FirstRecordings onUpload={onUpload} />
  ) : (
    <EmptyState title={t(`queue.empty.${tab}`)} />
  );
}
