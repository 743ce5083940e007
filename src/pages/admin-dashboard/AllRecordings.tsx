import { DataTable } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { StatusBadge } from '../../components/badges.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { Pager } from '../../components/Pager.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import {
  AssignmentBar,
  FirstRecordings,
  isDecided,
  submissionPath,
} from '../../resources/submissions/index.ts';

const Col = DataTable.Col<Submission>;

export function AllRecordings() {
  const t = useT();
  const format = useFormat();
  const timeInQueue = (submission: Submission) =>
    isDecided(submission) && !submission.decided_at
      ? t('common.notAvailable')
      : format.elapsed(submission.submitted_at, submission.decided_at);

  return (
    <RecordList resource="submissions" sort={{ field: 'submitted_at', order: 'DESC' }}>
      <Panel title={t('dashboard.admin.recordings')} action={<ExportCsvButton />} flush>
        <AssignmentBar actions={['assign']} />
        <RecordTable<Submission>
          selectable
          isRowSelectable={(submission) => !isDecided(submission)}
          rowClick={(_id, _resource, submission) => submissionPath(submission)}
          failure={{ message: 'submission.listFailed', announce: true }}
          empty={<FirstRecordings />}
        >
          <Col
            label="submission.recordingId"
            render={(submission) => <ShortId id={submission.id} to={submissionPath(submission)} />}
          />
          <Col label="categories.label" render={(submission) => <CategoryLabel record={submission} />} />
          <Col label="submission.timeInQueue" render={timeInQueue} />
          <Col
            label="submission.date"
            source="submitted_at"
            sx={{ whiteSpace: 'nowrap' }}
            render={({ submitted_at }) => format.dateTime(submitted_at)}
          />
          <Col label="submission.status" render={({ status }) => <StatusBadge status={status} />} />
        </RecordTable>
        <Pager steps="adjacent" />
      </Panel>
    </RecordList>
  );
}
