import { Button } from '@mui/material';
import { DataTable } from 'react-admin';
import { Link } from 'react-router-dom';
import type { ListedSpotCheck } from '#contract/api/spotChecks';
import { DateTimeField, IdField, NumberField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { spotCheckPath } from './SpotCheckLink.tsx';
import { StateField } from './StateField.tsx';
import { promiseWords } from './wording.ts';

/** The lot that is likeliest to pass. The admin can change the filter before starting. */
const suggestedLot = recordingsLink({ status: 'pending', min_confidence: 0.9, flag: 'none' });

const Col = DataTable.Col<ListedSpotCheck>;

export function SpotCheckList() {
  const t = useT();
  const format = useFormat();
  const partOf = (key: 'heardOf' | 'badOf', part: number, whole: number) =>
    t(`spotChecks.${key}`, { part: format.number(part), whole: format.number(whole) });
  return (
    <RecordList
      title="spotChecks.title"
      subtitle="spotChecks.subtitle"
      sort={{ field: 'started_at', order: 'DESC' }}
      actions={
        <Button component={Link} to={suggestedLot} variant="contained">
          {t('spotChecks.chooseLot')}
        </Button>
      }
    >
      <RecordTable<ListedSpotCheck>
        rowClick={spotCheckPath}
        sortable={['started_at']}
        failure={{ message: 'spotChecks.listFailed' }}
        empty={<EmptyState title={t('spotChecks.empty')} text={t('spotChecks.emptyHint')} />}
      >
        <Col source="id" label="spotChecks.id">
          <IdField source="id" link={({ id }) => spotCheckPath(id)} />
        </Col>
        <Col source="state" label="spotChecks.state" field={StateField} />
        <Col source="started_at" label="spotChecks.started" field={DateTimeField} />
        <Col
          label="spotChecks.promise"
          render={(check) => t('spotChecks.promiseText', promiseWords(check, format))}
        />
        <Col source="size" label="spotChecks.lot" align="right" field={NumberField} />
        <Col
          label="spotChecks.heard"
          align="right"
          render={({ judged, sample_size }) => partOf('heardOf', judged, sample_size)}
        />
        <Col
          label="spotChecks.bad"
          align="right"
          render={({ bad, accept_up_to }) => partOf('badOf', bad, accept_up_to)}
        />
        <Col
          label="spotChecks.approved"
          align="right"
          render={({ state, approved }) => format.number(state === 'accepted' ? approved : 0)}
        />
      </RecordTable>
    </RecordList>
  );
}
