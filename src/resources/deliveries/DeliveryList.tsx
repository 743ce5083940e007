import { DataTable, SearchInput, useListContext } from 'react-admin';
import type { ListedDelivery } from '#contract/api/deliveries';
import { percent } from '#contract/rates';
import { DateTimeField, NameField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CompanyFilterInput, DeliveryLink, deliveryPath } from '../companies/index.ts';
import { NewDeliveryButton } from './NewDeliveryButton.tsx';
import { isUnderWay, StateField } from './StateField.tsx';

const POLL_MS = 3000;

const Col = DataTable.Col<ListedDelivery>;

const filters = [
  <SearchInput source="q" alwaysOn />,
  <CompanyFilterInput source="company_id" label="submission.admin.company" alwaysOn />,
];

export function DeliveryList() {
  const format = useFormat();
  const { currency } = useBackend();
  return (
    <RecordList
      title="deliveries.title"
      subtitle="deliveries.subtitle"
      sort={{ field: 'created_at', order: 'DESC' }}
      filters={filters}
      queryOptions={{ refetchInterval: ({ state }) => !!state.data?.data.some(isUnderWay) && POLL_MS }}
      actions={<NewDeliveryButton />}
    >
      <RecordTable<ListedDelivery>
        rowClick={deliveryPath}
        sortable={['created_at']}
        failure={{ message: 'deliveries.listFailed' }}
        empty={<Empty />}
      >
        <Col label="forms.name" render={({ id, name }) => <DeliveryLink id={id} name={name} />} />
        <Col source="company.name" label="submission.admin.company" field={NameField} />
        <Col label="submission.status" field={StateField} />
        <Col source="created_at" label="deliveries.added" field={DateTimeField} />
        <Col
          label="catalogue.recordings"
          align="right"
          render={({ state, rows }) => state !== 'draft' && format.number(rows.imported)}
        />
        <Col
          label="deliveries.acceptance"
          align="right"
          render={({ recordings: { approved, rejected } }) =>
            approved + rejected > 0 && format.percent(percent(approved, approved + rejected))
          }
        />
        <Col
          label="deliveries.due"
          align="right"
          render={({ amount_due }) => amount_due !== null && format.money(amount_due, currency)}
        />
      </RecordTable>
    </RecordList>
  );
}

function Empty() {
  const t = useT();
  const { filterValues } = useListContext();
  if (Object.keys(filterValues).length) return <EmptyState title={t('common.filters.noMatch')} />;
  return <EmptyState title={t('deliveries.empty')} text={t('deliveries.emptyHint')} />;
}
