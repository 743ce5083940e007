import { Typography } from '@mui/material';
import { DataTable, useRecordContext } from 'react-admin';
import type { RowOf } from '#contract/api/calls';
import type { Decision } from '#contract/constants';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { CountField, NameField, PercentField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { Hint } from '../../components/Report.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

type Row = RowOf<'GET /analytics/admin/decision_consistency'>;
const figure = { align: 'right', sx: wrappingColumn } as const;

export function Consistency() {
  const t = useT();
  const format = useFormat();
  const { reviews } = useDrillDown();
  const query = useApiQuery('GET /analytics/admin/decision_consistency');

  const checked = query.data?.data.some(({ gold, agreement }) => gold || agreement);
  const reviewsOf = (decision: Decision) => (row: Row) => reviews({ reviewer_id: row.id, decision });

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
          <DataTable.Col source="name" label="reviewed.reviewer" field={NameField} />
          <DataTable.Col label="review.decisions.approve" align="right">
            <CountField source="approved" link={reviewsOf('approve')} />
          </DataTable.Col>
          <DataTable.Col label="review.decisions.reject" align="right">
            <CountField source="rejected" link={reviewsOf('reject')} />
          </DataTable.Col>
          <DataTable.Col
            source="approval_rate"
            label="analytics.approvalRate"
            {...figure}
            field={PercentField}
          />
          <DataTable.Col label="analytics.consistency.team" {...figure} field={TeamRateField} />
          <DataTable.Col label="analytics.consistency.difference" {...figure} field={DifferenceField} />
          {checked && (
            <DataTable.Col source="gold" label="quality.scores.gold" {...figure} field={ScoreField} />
          )}
          {checked && (
            <DataTable.Col
              source="agreement"
              label="quality.scores.agreement"
              {...figure}
              field={ScoreField}
            />
          )}
        </RecordTable>
      </Panel>
    </LocalList>
  );
}

function TeamRateField() {
  const format = useFormat();
  const { team_approval_rate, team_reviews } = useRecordContext() as Row;
  return useT()('analytics.consistency.teamOf', {
    rate: format.percent(team_approval_rate),
    count: format.number(team_reviews),
  });
}

/** The difference is taken between the rounded rates, so that the row adds up. */
function DifferenceField() {
  const t = useT();
  const format = useFormat();
  const { approval_rate: own, team_approval_rate: team } = useRecordContext() as Row;
  if (own === null || team === null) return t('common.notAvailable');
  const points = Math.round(own) - Math.round(team);
  return t('analytics.consistency.points', { value: (points > 0 ? '+' : '') + format.number(points) });
}

function ScoreField({ source }: { source: 'gold' | 'agreement' }) {
  const t = useT();
  const format = useFormat();
  const score = useRecordContext<Row>()?.[source];
  if (!score) return t('common.notAvailable');
  return (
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
  );
}
