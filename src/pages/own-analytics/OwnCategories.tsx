import { Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { ResponseOf } from '#contract/api/calls';
import type { Decision } from '#contract/constants';
import { ratePair } from '#contract/rates';
import { BackButton } from '../../components/BackButton.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { CountField, PercentField, SecondsField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategoryField } from '../../resources/categories/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

type Counts = ResponseOf<'GET /analytics/reviewer/me/details'>['categories'][number];

const withTotals = (row: Counts) => ({
  ...row,
  reviewed: row.approved + row.rejected,
  approval_rate: ratePair(row.approved, row.rejected)?.approved,
  avg_review_s: row.avg_review_ms && row.avg_review_ms / 1000,
});

export function OwnCategories() {
  const t = useT();
  const { ownReviews } = useDrillDown();
  const query = useApiQuery('GET /analytics/reviewer/me/details', { query: { days: 30 } });
  const reviewsOf = (decision?: Decision) => (row: Counts) =>
    ownReviews({ category_id: row.id, subcategories: false, decision });

  return (
    <LocalList resource="reviews-by-category" rows={query.data?.categories.map(withTotals)} query={query}>
      <PageHeader title={t('analytics.own.byCategory')} back={<BackButton />}>
        <ExportCsvButton local />
      </PageHeader>
      <Card sx={{ '& > :first-of-type': { borderTop: 0 } }}>
        <RecordTable
          loadingLabel="analytics.own.loading"
          failure={{ message: 'analytics.own.failed' }}
          empty={<EmptyState title={t('analytics.own.none')} />}
        >
          <DataTable.Col source="name" label="categories.label" field={CategoryField} />
          <DataTable.Col label="analytics.reviewed" align="right">
            <CountField source="reviewed" link={reviewsOf()} />
          </DataTable.Col>
          <DataTable.Col label="review.decisions.approve" align="right">
            <CountField source="approved" link={reviewsOf('approve')} />
          </DataTable.Col>
          <DataTable.Col label="review.decisions.reject" align="right">
            <CountField source="rejected" link={reviewsOf('reject')} />
          </DataTable.Col>
          <DataTable.Col
            source="approval_rate"
            label="analytics.approvalRate"
            align="right"
            field={PercentField}
          />
          <DataTable.Col source="avg_review_s" label="analytics.avgTime" align="right" field={SecondsField} />
        </RecordTable>
      </Card>
    </LocalList>
  );
}
