import { Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { ResponseOf } from '#contract/api/calls';
import type { Decision } from '#contract/constants';
import { ratePair } from '#contract/rates';
import { BackButton } from '../../components/BackButton.tsx';
import { Count } from '../../components/Count.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { LocalList } from '../../components/LocalList.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

type Row = ResponseOf<'GET /analytics/reviewer/me/details'>['categories'][number];
const Col = DataTable.Col<Row>;

export function OwnCategories() {
  const t = useT();
  const format = useFormat();
  const { ownReviews } = useDrillDown();
  const query = useApiQuery('GET /analytics/reviewer/me/details', { query: { days: 30 } });
  const count = ({ id }: Row, value: number, decision?: Decision) => (
    <Count value={value} to={ownReviews({ category_id: id, subcategories: false, decision })} />
  );

  return (
    <LocalList resource="reviews-by-category" rows={query.data?.categories} query={query}>
      <PageHeader title={t('analytics.own.byCategory')} back={<BackButton />}>
        <ExportCsvButton local />
      </PageHeader>
      <Card sx={{ '& > :first-of-type': { borderTop: 0 } }}>
        <RecordTable<Row>
          loadingLabel="analytics.own.loading"
          failure={{ message: 'analytics.own.failed' }}
          empty={<EmptyState title={t('analytics.own.none')} />}
        >
          <Col label="categories.label" render={(category) => <CategoryLabel record={{ category }} />} />
          <Col
            label="analytics.reviewed"
            align="right"
            render={(row) => count(row, row.approved + row.rejected)}
          />
          <Col
            label="review.decisions.approve"
            align="right"
            render={(row) => count(row, row.approved, 'approve')}
          />
          <Col
            label="review.decisions.reject"
            align="right"
            render={(row) => count(row, row.rejected, 'reject')}
          />
          <Col
            label="analytics.approvalRate"
            align="right"
            render={(row) => format.percent(ratePair(row.approved, row.rejected)?.approved)}
          />
          <Col
            label="analytics.avgTime"
            align="right"
            render={({ avg_review_ms: ms }) => format.seconds(ms === null ? null : ms / 1000)}
          />
        </RecordTable>
      </Card>
    </LocalList>
  );
}
