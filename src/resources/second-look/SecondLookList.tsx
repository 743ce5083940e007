import { Box, Button, Card, Tab, Tabs } from '@mui/material';
import { DataTable, SelectInput, useListContext, useRecordContext } from 'react-admin';
import { Link } from 'react-router-dom';
import type { DoubtedApproval } from '#contract/api/secondLook';
import { builtInModel } from '#contract/predictions';
import { RowActions } from '../../components/buttons/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { Report } from '../../components/Report.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryField, CategoryFilterInput, CategoryLabel } from '../categories/index.ts';
import { CorrectionMenu, modelName, openRecording, recordingColumns } from '../submissions/index.ts';
import { ConfirmButton } from './ConfirmButton.tsx';

const words = { title: 'predictions.secondLook.title', subtitle: 'predictions.secondLook.subtitle' } as const;

export function SecondLookList() {
  const t = useT();
  const query = useApiQuery('GET /admin/models');
  const models = query.data?.data.map(({ id }) => ({ id, name: modelName(id, t) }));
  if (models?.[0]) return <DoubtedApprovals models={models} />;
  return (
    <>
      <PageHeader title={t(words.title)} subtitle={t(words.subtitle)} />
      <Card sx={{ p: 2 }}>
        <Report query={query}>
          {() => (
            <EmptyState
              title={t('predictions.secondLook.noModel')}
              text={t('predictions.secondLook.noModelHint')}
            >
              <Button component={Link} to="/admin/model" variant="contained">
                {t('predictions.install')}
              </Button>
            </EmptyState>
          )}
        </Report>
      </Card>
    </>
  );
}

function DoubtedApprovals({ models }: { models: { id: string; name: string }[] }) {
  const filters = [
    <SelectInput
      source="model"
      label={<span>{useT()('predictions.model')}</span>}
      choices={models}
      translateChoice={false}
      format={(model?: string) => model ?? builtInModel}
      helperText={false}
      isRequired
      alwaysOn
    />,
    <CategoryFilterInput source="category_id" alwaysOn />,
  ];
  return (
    <RecordList
      {...words}
      top={<ConfirmedTabs />}
      filters={filters}
      filterDefaultValues={{ model: models[0]?.id }}
    >
      <RecordTable<DoubtedApproval> rowClick={openRecording} empty={<NoApprovals />}>
        {recordingColumns.id}
        {recordingColumns.waveform}
        <DataTable.Col source="category.name" label="predictions.secondLook.filedAs" field={CategoryField} />
        <DataTable.Col
          source="prediction.confidence"
          label="predictions.secondLook.confidence"
          field={ScoreField}
        />
        <DataTable.Col
          source="prediction.category.name"
          label="predictions.secondLook.fits"
          field={FitField}
        />
        <DataTable.Col label="predictions.heard" field={HeardField} />
        <DataTable.Col label="common.actions" align="right" field={Actions} />
      </RecordTable>
    </RecordList>
  );
}

function ConfirmedTabs() {
  const t = useT();
  const { filterValues, setFilters } = useListContext();
  return (
    <Tabs
      value={filterValues.confirmed ? 'confirmed' : 'doubted'}
      onChange={(_, tab: string) =>
        setFilters({ ...filterValues, confirmed: tab === 'confirmed' || undefined })
      }
      aria-label={t(words.title)}
      sx={{ px: 1, borderBottom: 1, borderColor: 'divider' }}
    >
      <Tab value="doubted" label={t('predictions.secondLook.doubted')} />
      <Tab value="confirmed" label={t('predictions.secondLook.confirmed')} />
    </Tabs>
  );
}

function NoApprovals() {
  const { confirmed, category_id } = useListContext().filterValues;
  const title = confirmed ? 'predictions.secondLook.emptyConfirmed' : 'predictions.secondLook.empty';
  return <EmptyState title={useT()(category_id ? 'common.filters.noMatch' : title)} />;
}

const usePrediction = () => (useRecordContext() as DoubtedApproval).prediction;

const ScoreField = () => useFormat().confidence(usePrediction().confidence);

function FitField() {
  const t = useT();
  const { category, model } = usePrediction();
  if (category) return <CategoryLabel record={{ category }} />;
  return t(model === builtInModel ? 'predictions.secondLook.none' : 'common.notAvailable');
}

function HeardField() {
  const labels = [...new Set(usePrediction().heard.map(({ label }) => label))];
  return (
    labels.length > 0 && (
      <Box sx={{ maxWidth: 200, color: 'text.secondary' }}>{labels.slice(0, 2).join(' · ')}</Box>
    )
  );
}

function Actions() {
  const { id, category_id, prediction } = useRecordContext() as DoubtedApproval;
  const best = prediction.category?.id;
  return (
    <RowActions>
      <ConfirmButton />
      <CorrectionMenu
        actions={['move', 'reopen']}
        ids={[id]}
        moveTo={best === category_id ? undefined : best}
      />
    </RowActions>
  );
}
