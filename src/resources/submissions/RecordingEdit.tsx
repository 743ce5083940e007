import { Alert } from '@mui/material';
import { required, useRecordContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Submission } from '#contract/api/submissions';
import { IdField } from '../../components/fields/index.ts';
import { PercentInput } from '../../components/inputs/index.ts';
import { EditPage } from '../../components/recordPages.tsx';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryInput, useCategories } from '../categories/index.ts';
import { CompanyInput } from '../companies/index.ts';
import { MetadataInput } from './MetadataInput.tsx';
import { chosenContributor, OwnerInputs } from './OwnerInputs.tsx';
import { submissionPath } from './paths.ts';
import { changeOf, formValuesOf, reapply, type RecordingValues } from './recordingForm.ts';

export function RecordingEdit() {
  const { getOne } = useConsoleData();

  async function transform(values: RecordingValues, options?: { previousData: Submission }) {
    const shown = options?.previousData as Submission;
    const change = changeOf(values, shown);
    if (!change.submission_metadata) return change;
    // The server replaces the metadata whole. If this read fails, the save that follows it reports the cause.
    const { data: latest } = await getOne<Submission>('submissions', { id: shown.id }).catch(() => ({
      data: shown,
    }));
    const merged = reapply(shown.submission_metadata, change.submission_metadata, latest.submission_metadata);
    return { ...change, submission_metadata: merged };
  }

  return (
    <EditPage
      title="corrections.edit.title"
      subtitle={<WhichRecording />}
      defaultValues={formValuesOf}
      transform={transform}
    >
      <RecordingInputs />
    </EditPage>
  );
}

const WhichRecording = () => (
  <>
    <IdField source="id" link={submissionPath} /> {useRecordContext<Submission>()?.original_name}
  </>
);

function RecordingInputs() {
  const recording = useRecordContext<Submission>();
  return (
    <>
      <CategoryInput
        source="category_id"
        offer={({ id, archived_at }) => !archived_at || id === recording?.category_id}
        validate={required()}
      />
      <OwnerInputs />
      {recording?.status === 'approved' && <EarningsAlert recording={recording} />}
      <CompanyInput source="company_id" />
      <PercentInput source="ai_confidence" label="corrections.fields.confidence" helperText={false} />
      <MetadataInput source="metadata" helperText="corrections.edit.metadataHint" />
    </>
  );
}

/** Says what saving would do to the earnings of an approved recording. */
function EarningsAlert({ recording }: { recording: Submission }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const values = useWatch<RecordingValues>();
  const category = useCategories().data?.find(({ id }) => id === values.category_id);
  if (category && category.id !== recording.category_id)
    return (
      <Alert severity="info">
        {t('corrections.edit.newRate', { amount: format.money(category.rate, currency) })}
      </Alert>
    );
  if (chosenContributor(values) === (recording.contributor?.id ?? null)) return null;
  return <Alert severity="info">{t('corrections.edit.newOwner')}</Alert>;
}
