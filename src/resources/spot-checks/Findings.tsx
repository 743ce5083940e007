import { DataTable } from 'react-admin';
import type { SpotCheck } from '#contract/api/spotChecks';
import { countBad } from '#contract/spotChecks';
import { Badge } from '../../components/Badge.tsx';
import { IdField, NameOrNotAvailableField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { Hint } from '../../components/Report.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryField } from '../categories/index.ts';
import { ReasonField } from '../rejection-reasons/index.ts';

type Finding = SpotCheck['findings'][number];

const Col = DataTable.Col<Finding>;
const recordingPath = (id: string | number) => `/content/${id}`;
const loaded = { error: null, refetch: () => undefined };

/** Lists the recordings of the sample that are bad, or whose decisions do not count. */
export function Findings({ check: { findings, outcomes } }: { check: SpotCheck }) {
  const t = useT();
  const format = useFormat();
  const total = outcomes.unheard + countBad(outcomes);
  return (
    <Panel flush title={t('spotChecks.findings.title')}>
      {total > findings.length && (
        <Hint inset>
          {t('spotChecks.findings.first', {
            count: format.number(findings.length),
            total: format.number(total),
          })}
        </Hint>
      )}
      <LocalList resource="findings" rows={findings} query={loaded}>
        <RecordTable<Finding> rowClick={recordingPath}>
          <Col label="audit.recording">
            <IdField source="id" link={({ id }) => recordingPath(id)} />
          </Col>
          <Col source="original_name" label="spotChecks.findings.file" field={NameOrNotAvailableField} />
          <Col source="category.name" label="spotChecks.filter.category" field={CategoryField} />
          <Col
            label="spotChecks.findings.outcome"
            render={({ outcome }) => (
              <Badge tone={outcome === 'unheard' ? 'warning' : 'error'}>
                {t(`spotChecks.outcomes.${outcome}`)}
              </Badge>
            )}
          />
          <Col source="reason" label="review.reason" field={ReasonField} />
        </RecordTable>
      </LocalList>
    </Panel>
  );
}
