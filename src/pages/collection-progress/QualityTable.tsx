import { Box, Stack } from '@mui/material';
import { DataTable, useFieldValue, useRecordContext } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { Meter } from '../../components/charts/index.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { CountField } from '../../components/fields/index.ts';
import type { RecordingFilter } from '../../components/listLink.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { statusOf, useApiQuery } from '../../dataProvider/index.ts';
import { type MessageKey, useFormat, useT } from '../../i18n/index.ts';
import { CategoryField, TargetField } from '../../resources/categories/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';
import { CompanyFilter } from './CompanyFilter.tsx';
import { type QualityRow, qualityRows, totalId } from './qualityRows.ts';

/** The columns are set close, so that all eleven fit at 1280 px with the longer Spanish headings. */
const figure = {
  align: 'right',
  sx: { ...wrappingColumn, '&&&:not(:last-child)': { px: { sm: 0.625 } } },
} as const;
const dash = '–';

export function QualityTable() {
  const t = useT();
  const { recordings } = useDrillDown();
  const [search, setSearch] = useSearchParams();
  const company_id = search.get('company') ?? undefined;
  const stats = useApiQuery('GET /analytics/admin/category_qa_stats', {
    query: { affiliate_company_id: company_id },
  });
  const targets = useApiQuery('GET /analytics/admin/category_targets');

  // Another server may keep no targets at this path.
  const error = stats.error ?? (statusOf(targets.error) === 404 ? null : targets.error);
  const rows =
    stats.data && !targets.isPending
      ? qualityRows(stats.data.data, targets.data?.data ?? [], t('analytics.total'))
      : undefined;
  const refetch = () => Promise.all([stats.refetch(), targets.refetch()]);

  const countColumn = (source: string, label: MessageKey, status: RecordingFilter['status']) => (
    <DataTable.Col label={label} {...figure}>
      <CountField<QualityRow>
        source={source}
        link={({ id }) => recordings({ category_id: id === totalId ? undefined : id, company_id, status })}
      />
    </DataTable.Col>
  );

  const controls = (
    <Stack
      direction="row"
      sx={{ gap: 1, flexWrap: 'wrap', flex: { xs: '1 0 100%', sm: 'none' }, pt: { xs: 1, sm: 0 } }}
    >
      <CompanyFilter
        value={company_id}
        onChange={(id) => setSearch(id ? { company: id } : {}, { replace: true })}
      />
      <ExportCsvButton local />
    </Stack>
  );

  return (
    <LocalList resource="collection-progress" rows={rows} query={{ error, refetch }}>
      <Panel title={t('progress.quality')} action={controls} flush>
        <RecordTable<QualityRow>
          failure={{ message: 'progress.failed' }}
          empty={<EmptyState title={t('analytics.noData')} />}
          rowSx={({ id }) =>
            id === totalId ? { bgcolor: 'background.default', '& td': { fontWeight: 640 } } : {}
          }
        >
          <DataTable.Col
            source="name"
            label="categories.label"
            sx={{ minWidth: { sm: 200 } }}
            field={IndentedNameField}
          />
          <DataTable.Col source="target" label="progress.columns.target" {...figure} field={TargetField} />
          <DataTable.Col
            source="target_progress"
            label="progress.columns.progress"
            {...figure}
            field={ProgressField}
          />
          {countColumn('submitted', 'progress.columns.submitted', 'not_withdrawn')}
          {countColumn('accepted', 'progress.columns.accepted', 'approved')}
          {countColumn('rejected', 'progress.columns.rejected', 'rejected')}
          {countColumn('reviewed', 'progress.columns.reviewed', 'reviewed')}
          {countColumn('in_review', 'progress.columns.inReview', 'unreviewed')}
          <DataTable.Col source="pass_rate" label="progress.columns.passRate" {...figure} field={RateField} />
          <DataTable.Col
            source="review_rate"
            label="progress.columns.reviewRate"
            {...figure}
            field={RateField}
          />
          <DataTable.Col
            source="acceptance_rate"
            label="progress.columns.acceptanceRate"
            {...figure}
            field={RateField}
          />
        </RecordTable>
      </Panel>
    </LocalList>
  );
}

function IndentedNameField() {
  const { id, name, depth } = useRecordContext() as QualityRow;
  return (
    <Box sx={{ pl: { sm: 3 * depth }, '&& span': { overflowWrap: 'anywhere' } }}>
      {id === totalId ? name : <CategoryField source="name" />}
    </Box>
  );
}

function ProgressField({ source }: { source: string }) {
  const format = useFormat();
  const share = useFieldValue({ source });
  return (
    <Box sx={{ minWidth: 68 }}>
      {share == null ? dash : format.progress(share)}
      {share != null && <Meter percent={share} color={share >= 100 ? 'success' : 'primary'} />}
    </Box>
  );
}

function RateField({ source }: { source: string }) {
  const format = useFormat();
  const rate = useFieldValue({ source });
  return rate == null ? dash : format.percent(rate, 1);
}
