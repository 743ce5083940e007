import { Box, Typography } from '@mui/material';
import { DataTable } from 'react-admin';
import type { RowOf } from '#contract/api/calls';
import { useCan } from '../../authProvider/index.ts';
import { StatusBadge } from '../../components/badges.tsx';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { submissionPath } from '../../resources/submissions/index.ts';

type Row = RowOf<'GET /dashboard/admin/recent_submissions'>;
const Col = DataTable.Col<Row>;

export function RecentSubmissions() {
  const t = useT();
  const format = useFormat();
  const admin = useCan('manage');
  const query = useApiQuery('GET /dashboard/admin/recent_submissions', { query: { limit: 10 } });
  return (
    <Panel title={t('progress.recent.title')} flush>
      {query.data?.own_only && (
        <Typography variant="body2" color="textSecondary" sx={{ px: { xs: 2, sm: 2.5 }, pb: 1.5 }}>
          {t('progress.recent.ownOnly')}
        </Typography>
      )}
      <Box tabIndex={0} sx={{ maxHeight: 440, overflowY: 'auto', '&&:focus-visible': { outlineOffset: -2 } }}>
        <LocalList resource="recent-submissions" rows={query.data?.data} query={query}>
          <RecordTable<Row>
            failure={{ message: 'progress.failed' }}
            empty={<EmptyState title={t('analytics.noData')} />}
          >
            <Col
              label="progress.recent.id"
              render={(row) => <ShortId id={row.id} to={admin ? submissionPath(row) : undefined} />}
            />
            <Col label="progress.recent.category" render={(row) => <CategoryLabel record={row} />} />
            <Col
              label="progress.recent.time"
              sx={{ whiteSpace: 'nowrap' }}
              render={(row) => format.relative(row.submitted_at)}
            />
            <Col label="progress.recent.status" render={({ status }) => <StatusBadge status={status} />} />
          </RecordTable>
        </LocalList>
      </Box>
    </Panel>
  );
}
