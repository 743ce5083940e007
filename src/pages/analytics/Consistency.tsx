import { Typography } from '@mui/material';
import { DataTable } from 'react-admin';
import type { RowOf } from '#contract/api/calls';
import { Count } from '../../components/Count.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { Hint } from '../../components/Report.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

type Row = RowOf<'GET /analytics/admin/decision_consistency'>;
const Col = DataTable.Col<Row>;

export function Consistency() {
  const t = useT();
  const format = useFormat();
  const { reviews } = useDrillDown();
  const query = useApiQuery('GET /analytics/admin/decision_consistency');

  // The difference is taken between the rounded rates, so that the row adds up.
  function difference({ approval_rate: own, team_approval_rate: team }: Row) {
    if (own === null || team === null) return t('common.notAvailable');
    const points = Math.round(own) - Math.round(team);
    return t('analytics.consistency.points', { value: (points > 0 ? '+' : '') + format.number(points) });
  }

  const checked = query.data?.data.some(({ gold, agreement }) => gold || agreement);
  const share = (score: Row['gold']) =>
    score ? (
      <div>
        {format.percent(score.rate)}
        <Typography component="div" variant="caption" color="textSecondary" sx={{ whiteSpace: 'nowrap' }}>
          {t('quality.scores.detail', {
            count: format.number(score.count),
            total: format.number(score.total),
            low: format.percent(score.low),
            high: format.percent(score.high),
          })}
        </Typography>
      </div>
    ) : (
      t('common.notAvailable')
    );

  return (
    <LocalList resource="decision-consistency" rows={query.data?.data} query={query}>
      <Panel title={t('analytics.consistency.title')} action={<ExportCsvButton local />} flush>
        <Hint inset>
          {t('analytics.consistency.hint')} {checked && t('quality.scores.intervals')}
        </Hint>
        {!!query.data?.double_reviewed && (
          <Hint inset>
            {t('quality.scores.alpha', {
              alpha: format.number(query.data.alpha, 2),
              ...format.count(query.data.double_reviewed),
            })}
          </Hint>
        )}
        <RecordTable<Row>
          failure={{ message: 'analytics.consistency.failed' }}
          empty={<EmptyState title={t('analytics.noData')} />}
        >
          <Col label="reviewed.reviewer" source="name" disableSort sx={{ overflowWrap: 'anywhere' }} />
          <Col
            label="review.decisions.approve"
            align="right"
            render={(row) => (
              <Count value={row.approved} to={reviews({ reviewer_id: row.id, decision: 'approve' })} />
            )}
          />
          <Col
            label="review.decisions.reject"
            align="right"
            render={(row) => (
              <Count value={row.rejected} to={reviews({ reviewer_id: row.id, decision: 'reject' })} />
            )}
          />
          <Col
            label="analytics.approvalRate"
            align="right"
            render={(row) => format.percent(row.approval_rate)}
          />
          <Col
            label="analytics.consistency.team"
            align="right"
            render={(row) =>
              t('analytics.consistency.teamOf', {
                rate: format.percent(row.team_approval_rate),
                count: format.number(row.team_reviews),
              })
            }
          />
          <Col label="analytics.consistency.difference" align="right" render={difference} />
          {checked && <Col label="quality.scores.gold" align="right" render={({ gold }) => share(gold)} />}
          {checked && (
            <Col
              label="quality.scores.agreement"
              align="right"
              render={({ agreement }) => share(agreement)}
            />
          )}
        </RecordTable>
      </Panel>
    </LocalList>
  );
}
