import type { Submission } from '#contract/api/submissions';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { RecordListBase } from '../../components/list/RecordListBase.tsx';
import { Pager } from '../../components/Pager.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import {
  AssignmentActions,
  byNewest,
  FirstRecordings,
  isDecided,
  openRecording,
  recordingColumns as columns,
} from '../../resources/submissions/index.ts';

export function AllRecordings() {
  const t = useT();
  const playable = useBackend().has('corrections');
  return (
    <RecordListBase resource="submissions" sort={byNewest}>
      <Panel title={t('dashboard.admin.recordings')} action={<ExportCsvButton />} flush>
        <RecordTable<Submission>
          bulkActionButtons={<AssignmentActions actions={['assign']} />}
          isRowSelectable={(submission) => !isDecided(submission)}
          sortable={['submitted_at']}
          rowClick={openRecording}
          failure={{ message: 'submission.listFailed', announce: true }}
          empty={<FirstRecordings />}
        >
          {columns.id}
          {columns.category}
          {columns.timeInQueue}
          {columns.submitted}
          {columns.status}
          {playable && columns.waveform}
        </RecordTable>
        <Pager steps="adjacent" />
      </Panel>
    </RecordListBase>
  );
}
