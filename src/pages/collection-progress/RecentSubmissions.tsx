import { Box, Typography } from '@mui/material';
import { DataTable } from 'react-admin';
import { useCan } from '../../authProvider/index.ts';
import { IdField, RelativeTimeField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategoryField } from '../../resources/categories/index.ts';
import { StatusField, submissionPath } from '../../resources/submissions/index.ts';

export function RecentSubmissions() {
  const t = useT();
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
          <RecordTable
            failure={{ message: 'progress.failed' }}
            empty={<EmptyState title={t('analytics.noData')} />}
          >
            <DataTable.Col label="progress.recent.id">
              <IdField source="id" link={admin ? submissionPath : undefined} />
            </DataTable.Col>
            <DataTable.Col source="category.name" label="progress.recent.category" field={CategoryField} />
            <DataTable.Col source="submitted_at" label="progress.recent.time" field={RelativeTimeField} />
            <DataTable.Col source="status" label="progress.recent.status" field={StatusField} />
          </RecordTable>
        </LocalList>
      </Box>
    </Panel>
  );
}
