import { alpha, Box } from '@mui/material';
import { useState } from 'react';
import { DataTable } from 'react-admin';
import type { RowOf } from '#contract/api/calls';
import type { DateParams } from '#contract/dates';
import { Count } from '../../components/Count.tsx';
import { DateFilter } from '../../components/DateFilter.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { CountField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategoryField } from '../../resources/categories/index.ts';
import { reasonLabel } from '../../resources/rejection-reasons/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

interface Row {
  id: string;
  name: string;
  total: number;
  reasons: Map<string, number>;
}

const Col = DataTable.Col<Row>;

function byCategory(cells: RowOf<'GET /analytics/admin/rejection_reasons'>[]) {
  const rows = new Map<string, Row>();
  for (const { category_id: id, category: name, reason, count } of cells) {
    const { total = 0, reasons } = rows.get(id) ?? {};
    rows.set(id, { id, name, total: total + count, reasons: new Map(reasons).set(reason, count) });
  }
  return [...rows.values()].sort((a, b) => b.total - a.total);
}

export function RejectionReasons() {
  const t = useT();
  const { reviews } = useDrillDown();
  const [dates, setDates] = useState<DateParams>({});
  const query = useApiQuery('GET /analytics/admin/rejection_reasons', { query: dates });
  const cells = query.data?.data;
  const reasons = [...new Set(cells?.map(({ reason }) => reason))];
  const most = cells?.[0]?.count ?? 1;
  const link = (category_id: string, reason?: string) =>
    reviews({ ...dates, decision: 'reject', category_id, subcategories: false, reason });

  const heatmapCell = ({ id, reasons: counts }: Row, reason: string) =>
    counts.has(reason) && (
      <Box
        sx={({ palette }) => ({
          minWidth: 44,
          py: 0.75,
          borderRadius: 0.75,
          textAlign: 'center',
          bgcolor: alpha(palette.error.main, 0.05 + (0.3 * (counts.get(reason) ?? 0)) / most),
          '& a': { display: 'block', color: 'text.primary' },
        })}
      >
        <Count value={counts.get(reason) ?? 0} to={link(id, reason)} />
      </Box>
    );

  return (
    <LocalList resource="rejection-reasons" rows={cells && byCategory(cells)} query={query}>
      <Panel title={t('analytics.reasons.title')} action={<ExportCsvButton local />} flush>
        <Box sx={{ px: { xs: 2, sm: 2.5 }, pb: 2 }}>
          <DateFilter presetsOnly value={dates} onChange={setDates} />
        </Box>
        <RecordTable<Row>
          failure={{ message: 'common.loadFailed' }}
          empty={<EmptyState title={t('analytics.noData')} />}
        >
          <Col label="categories.label" sx={{ minWidth: { sm: 190 } }} source="name" field={CategoryField} />
          {reasons.map((reason) => (
            <Col
              key={reason}
              label={reasonLabel(reason, t)}
              align="center"
              sx={{ ...wrappingColumn, px: { sm: 0.5 }, width: { sm: `${76 / reasons.length}%` } }}
              render={(row) => heatmapCell(row, reason)}
            />
          ))}
          <Col label="analytics.total" align="right">
            <CountField<Row> source="total" link={({ id }) => link(id)} />
          </Col>
        </RecordTable>
      </Panel>
    </LocalList>
  );
}
