import { Box, Card, Stack } from '@mui/material';
import { DataTable, useListContext } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { useCan } from '../../authProvider/index.ts';
import { ConfidenceBadge, FlagBadges, StatusBadge } from '../../components/badges.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../categories/index.ts';
import { AssignmentBar } from './AssignmentBar.tsx';
import { FirstRecordings } from './FirstRecordings.tsx';
import { isDecided, submissionPath } from './paths.ts';
import { RecordingFilters } from './RecordingFilters.tsx';

const Col = DataTable.Col<Submission>;

export const RecordingList = () => <Recordings title="recordings.title" subtitle="recordings.subtitle" />;

export const SearchResults = () => (
  <Recordings
    title="recordings.search.title"
    subtitle={`recordings.search.subtitle.${useCan('manage') ? 'all' : 'own'}`}
  />
);

function Recordings({ title, subtitle }: { title: MessageKey; subtitle: MessageKey }) {
  const t = useT();
  const admin = useCan('manage');
  return (
    <RecordList resource="submissions" sort={{ field: 'submitted_at', order: 'DESC' }}>
      <PageHeader title={t(title)} subtitle={t(subtitle)}>
        <ExportCsvButton />
      </PageHeader>
      <Card>
        <RecordingFilters />
        {admin && <AssignmentBar actions={['assign']} />}
        <RecordingTable admin={admin} />
        <Pager steps="numbered" />
      </Card>
    </RecordList>
  );
}

function RecordingTable({ admin }: { admin: boolean }) {
  const format = useFormat();
  const { filterValues } = useListContext();
  return (
    <RecordTable<Submission>
      selectable={admin}
      isRowSelectable={(submission) => !isDecided(submission)}
      rowClick={(_id, _resource, submission) => submissionPath(submission)}
      failure={{ message: 'submission.listFailed', announce: true }}
      empty={admin && !Object.keys(filterValues).length ? <FirstRecordings /> : undefined}
    >
      <Col
        label="submission.recordingId"
        render={(submission) => <ShortId id={submission.id} to={submissionPath(submission)} />}
      />
      <Col label="categories.label" render={(submission) => <CategoryLabel record={submission} />} />
      <Col
        label="submission.file"
        sx={{ overflowWrap: 'anywhere' }}
        render={({ original_name, contributor }) => (
          <div>
            {original_name}
            <Box sx={{ color: 'text.secondary', fontSize: '0.8125rem' }}>{contributor?.name}</Box>
          </div>
        )}
      />
      <Col
        label="submission.confidence.label"
        render={(row) => <ConfidenceBadge score={row.ai_confidence} />}
      />
      <Col
        label="submission.date"
        source="submitted_at"
        sx={{ whiteSpace: 'nowrap' }}
        render={({ submitted_at }) => format.dateTime(submitted_at)}
      />
      <Col
        label="submission.status"
        render={({ status, flags }) => (
          <Stack direction="row" sx={{ gap: 0.5, flexWrap: 'wrap' }}>
            <StatusBadge status={status} />
            <FlagBadges flags={flags} />
          </Stack>
        )}
      />
    </RecordTable>
  );
}
