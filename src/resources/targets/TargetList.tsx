import { DataTable, useRecordContext } from 'react-admin';
import type { Target } from '#contract/api/targets';
import { BackButton } from '../../components/BackButton.tsx';
import { AddButton, DeleteRowButton, EditRowButton, RowActions } from '../../components/buttons/index.ts';
import { DateRangeInput } from '../../components/inputs/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { targetColumns } from './targetColumns.tsx';
import { useTargetText } from './targetText.tsx';

const filters = [<DateRangeInput source="date_filter" alwaysOn />];

export const TargetList = () => (
  <RecordList
    title="targets.title"
    subtitle="targets.subtitle"
    back={<BackButton />}
    actions={<AddButton label="targets.add" />}
    filters={filters}
    sort={{ field: 'name', order: 'ASC' }}
  >
    <RecordTable
      sortable={['target_type', 'name', 'metric']}
      empty={<EmptyState title={useT()('targets.empty')} />}
    >
      {targetColumns.type}
      {targetColumns.name}
      {targetColumns.metric}
      {targetColumns.value}
      {targetColumns.actual}
      <DataTable.Col label="common.actions" align="right" field={TargetActions} />
    </RecordTable>
  </RecordList>
);

function TargetActions() {
  const t = useT();
  const text = useTargetText();
  const target = useRecordContext<Target>();
  if (!target) return null;
  const name = t('targets.label', { metric: t(`targets.metrics.${target.metric}`), name: text.name(target) });
  return (
    <RowActions>
      <DeleteRowButton name={name} />
      <EditRowButton name={name} />
    </RowActions>
  );
}
