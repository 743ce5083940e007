import { Box, Stack } from '@mui/material';
import { DataTable } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { Meter } from '../../components/charts/index.tsx';
import { Count } from '../../components/Count.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import type { RecordingFilter } from '../../components/listLink.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { statusOf, useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';
import { CompanyFilter } from './CompanyFilter.tsx';
import { type QualityRow, qualityRows, totalId } from './qualityRows.ts';

const Col = DataTable.Col<QualityRow>;
/** The columns are set close, so that all eleven fit at 1280 px with the longer Spanish headings. */
const figure = {
  align: 'right',
  sx: { ...wrappingColumn, '&&&:not(:last-child)': { px: { sm: 0.625 } } },
} as const;
const dash = '–';

export function QualityTable() {
  const t = useT();
  const format = useFormat();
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

  const count = ({ id }: QualityRow, value: number, status: RecordingFilter['status']) => (
    <Count
      value={value}
      to={recordings({ category_id: id === totalId ? undefined : id, company_id, status })}
    />
  );
  const rate = (value: number | null) => (value === null ? dash : format.percent(value, 1));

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
          <Col
            label="categories.label"
            sx={{ minWidth: { sm: 200 } }}
            render={(row) => (
              <Box sx={{ pl: { sm: 3 * row.depth }, '&& span': { overflowWrap: 'anywhere' } }}>
                {row.id === totalId ? row.name : <CategoryLabel record={{ category: row }} />}
              </Box>
            )}
          />
          <Col
            label="progress.columns.target"
            {...figure}
            render={({ target }) => (target ? format.number(target) : dash)}
          />
          <Col
            label="progress.columns.progress"
            {...figure}
            render={({ target_progress: share }) => (
              <Box sx={{ minWidth: 68 }}>
                {share === null ? dash : format.progress(share)}
                {share !== null && <Meter percent={share} color={share >= 100 ? 'success' : 'primary'} />}
              </Box>
            )}
          />
          <Col
            label="progress.columns.submitted"
            {...figure}
            render={(row) => count(row, row.submitted, 'not_withdrawn')}
          />
          <Col
            label="progress.columns.accepted"
            {...figure}
            render={(row) => count(row, row.accepted, 'approved')}
          />
          <Col
            label="progress.columns.rejected"
            {...figure}
            render={(row) => count(row, row.rejected, 'rejected')}
          />
          <Col
            label="progress.columns.reviewed"
            {...figure}
            render={(row) => count(row, row.reviewed, 'reviewed')}
          />
          <Col
            label="progress.columns.inReview"
            {...figure}
            render={(row) => count(row, row.in_review, 'unreviewed')}
          />
          <Col label="progress.columns.passRate" {...figure} render={(row) => rate(row.pass_rate)} />
          <Col label="progress.columns.reviewRate" {...figure} render={(row) => rate(row.review_rate)} />
          <Col
            label="progress.columns.acceptanceRate"
            {...figure}
            render={(row) => rate(row.acceptance_rate)}
          />
        </RecordTable>
      </Panel>
    </LocalList>
  );
}
