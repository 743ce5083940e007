import { DataTable } from 'react-admin';
import type { Review } from '#contract/api/reviews';
import {
  DecisionField,
  IdField,
  NameOrNotAvailableField,
  RelativeTimeField,
} from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const contentPath = ({ submission_id }: Review) => `/content/${submission_id}`;

export function RecentActivity() {
  const t = useT();
  const query = useApiQuery('GET /dashboard/admin/recent_activity', { query: { limit: 5 } });
  return (
    <Panel title={t('dashboard.admin.activity')} flush>
      <LocalList resource="recent-activity" rows={query.data?.data} query={query}>
        <RecordTable<Review>
          empty={<EmptyState title={t('dashboard.admin.noActivity')} />}
          rowClick={(_id, _resource, review) => contentPath(review)}
          rowSx={() => ({ '&& td': { height: { sm: 44 } } })}
        >
          <DataTable.Col label="submission.id">
            <IdField source="submission_id" link={contentPath} />
          </DataTable.Col>
          <DataTable.Col source="reviewer.email" label="reviewed.reviewer" field={NameOrNotAvailableField} />
          <DataTable.Col source="reviewed_at" label="dashboard.admin.time" field={RelativeTimeField} />
          <DataTable.Col source="decision" label="review.decision" field={DecisionField} />
        </RecordTable>
      </LocalList>
    </Panel>
  );
}
