import { Box, Stack } from '@mui/material';
import { DataTable, useFieldValue, useRecordContext } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { FlagBadges } from '../../components/badges.tsx';
import {
  ConfidenceField,
  DateTimeField,
  IdField,
  NameField,
  NameOrNotAvailableField,
  SecondsField,
} from '../../components/fields/index.ts';
import { wrappingColumn } from '../../components/RecordTable.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryField } from '../categories/index.ts';
import { CompanyField } from '../companies/index.ts';
import { ContributorField } from '../contributors/index.ts';
import { ReasonField } from '../rejection-reasons/index.ts';
import { HeldField } from '../spot-checks/index.ts';
import { isDecided, submissionPath } from './paths.ts';
import { StatusField } from './StatusField.tsx';
import { WaveformField } from './WaveformField.tsx';

export const byNewest = { field: 'submitted_at', order: 'DESC' } as const;

/** The orders that an admin can ask of Earshot's server. Anyone else has only the first. */
export const sortableSources = ['submitted_at', 'duration_s', 'loudness_lufs', 'ai_confidence'];

const { Col } = DataTable;

/** Every list of recordings takes its columns from here. */
export const recordingColumns = {
  id: (
    <Col source="id" label="submission.recordingId" sx={wrappingColumn}>
      <IdField source="id" link={submissionPath} />
    </Col>
  ),
  waveform: <Col source="waveform" label="recordings.listen" field={WaveformField} />,
  category: <Col source="category.name" label="categories.label" field={CategoryField} />,
  file: (
    <Col
      source="original_name"
      label="submission.file"
      sx={{ '--name-width': 'clamp(120px, 100vw - 1150px, 220px)' }}
      field={FileField}
    />
  ),
  duration: <Col source="duration_s" label="submission.levels.duration" field={SecondsField} />,
  durationAndFlags: (
    <Col source="duration_s" label="submission.levels.duration" field={DurationAndFlagsField} />
  ),
  confidence: (
    <Col
      source="ai_confidence"
      label="submission.confidence.label"
      sx={wrappingColumn}
      field={ConfidenceField}
    />
  ),
  assignee: (
    <Col source="assigned_reviewer.email" label="submission.admin.assignee" field={NameOrNotAvailableField} />
  ),
  timeInQueue: <Col source="decided_at" label="submission.timeInQueue" field={TimeInQueueField} />,
  submitted: <Col source="submitted_at" label="submission.date" sx={wrappingColumn} field={DateTimeField} />,
  status: <Col source="status" label="submission.status" field={StatusField} />,
  statusAndFlags: (
    <Col source="status" label="submission.status">
      <StatusField withFlags />
    </Col>
  ),
  contributor: <Col source="contributor.id" label="submission.admin.contributor" field={ContributorField} />,
  company: <Col source="company.id" label="submission.admin.company" field={CompanyField} />,
  loudness: <Col source="loudness_lufs" label="submission.levels.loudness" field={LoudnessField} />,
  sampleRate: <Col source="sample_rate" label="submission.levels.sampleRate" field={SampleRateField} />,
  reason: <Col source="reason" label="review.reason" field={ReasonField} />,
  externalId: <Col source="external_id" label="submission.admin.externalId" field={NameField} />,
};

/** The sources of the columns that are hidden until a viewer chooses them. */
export const optionalSources = [
  'contributor.id',
  'company.id',
  'loudness_lufs',
  'sample_rate',
  'external_id',
];

function FileField() {
  return (
    <div>
      <NameField source="original_name" />
      <Box sx={{ color: 'text.secondary', fontSize: '0.8125rem' }}>
        <NameField source="contributor.name" />
      </Box>
    </div>
  );
}

function DurationAndFlagsField() {
  return (
    <Stack direction="row" sx={{ gap: '2px 8px', alignItems: 'center', flexWrap: 'wrap' }}>
      <SecondsField source="duration_s" />
      <HeldField />
      <FlagBadges flags={useFieldValue({ source: 'flags' })} />
    </Stack>
  );
}

function TimeInQueueField() {
  const t = useT();
  const format = useFormat();
  const submission = useRecordContext<Submission>();
  if (!submission || (isDecided(submission) && !submission.decided_at)) return t('common.notAvailable');
  return format.elapsed(submission.submitted_at, submission.decided_at);
}

function LoudnessField({ source }: { source: string }) {
  const t = useT();
  const format = useFormat();
  const lufs = useFieldValue({ source });
  const text =
    lufs == null ? t('common.notAvailable') : t('submission.levels.lufs', { value: format.number(lufs, 1) });
  return <span style={{ whiteSpace: 'nowrap' }}>{text}</span>;
}

function SampleRateField({ source }: { source: string }) {
  const value = useFormat().number(useFieldValue({ source }) / 1000, 1);
  return <span style={{ whiteSpace: 'nowrap' }}>{useT()('submission.levels.kilohertz', { value })}</span>;
}
