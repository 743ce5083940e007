import { DataTable, ListContextProvider, ResourceContextProvider, useList } from 'react-admin';
import type { Review } from '#contract/api/reviews';
import { DecisionBadge } from '../../components/badges.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

const Col = DataTable.Col<Review>;

export function RecentActivity() {
  const t = useT();
  const format = useFormat();
  const { data, error, isPending, refetch } = useApiQuery('GET /dashboard/admin/recent_activity', {
    query: { limit: 5 },
  });
  const list = useList({ data: data?.data, error, isPending, resource: 'reviews' });

  return (
    <Panel title={t('dashboard.admin.activity')} flush>
      <ResourceContextProvider value="reviews">
        <ListContextProvider value={{ ...list, refetch: () => void refetch() }}>
          <RecordTable<Review>
            failure={{ message: 'common.loadFailed' }}
            empty={<EmptyState title={t('dashboard.admin.noActivity')} />}
            rowClick={(_id, _resource, review) => `/content/${review.submission_id}`}
            rowSx={() => ({ '&& td': { height: { sm: 44 } } })}
          >
            <Col
              label="submission.id"
              render={({ submission_id: id }) => <ShortId id={id} to={`/content/${id}`} />}
            />
            <Col
              label="reviewed.reviewer"
              sx={{ overflowWrap: 'anywhere' }}
              render={({ reviewer }) => reviewer.email ?? t('common.notAvailable')}
            />
            <Col
              label="dashboard.admin.time"
              sx={{ whiteSpace: 'nowrap' }}
              render={({ reviewed_at }) => format.relative(reviewed_at)}
            />
            <Col label="review.decision" render={({ decision }) => <DecisionBadge decision={decision} />} />
          </RecordTable>
        </ListContextProvider>
      </ResourceContextProvider>
    </Panel>
  );
}
