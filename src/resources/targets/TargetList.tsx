import { Card } from '@mui/material';
import { useState } from 'react';
import { DataTable } from 'react-admin';
import type { Target } from '#contract/api/targets';
import { AddButton } from '../../components/AddButton.tsx';
import { BackButton } from '../../components/BackButton.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { FilterBar, ListDateFilter } from '../../components/listFilters.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { DeleteRowButton, EditRowButton, RowActions } from '../../components/rowActions.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { TargetDialog } from './TargetDialog.tsx';
import { TargetOutcome, useTargetText } from './targetText.tsx';

const Col = DataTable.Col<Target>;

export function TargetList() {
  const t = useT();
  const text = useTargetText();
  const [editing, setEditing] = useState<{ target?: Target }>();
  const metricOf = ({ metric }: Target) => t(`targets.metrics.${metric}`);

  return (
    <RecordList resource="targets" sort={{ field: 'name', order: 'ASC' }}>
      <PageHeader title={t('targets.title')} subtitle={t('targets.subtitle')} back={<BackButton />}>
        <ExportCsvButton />
        <AddButton label="targets.add" onClick={() => setEditing({})} />
      </PageHeader>
      <Card>
        <FilterBar>
          <ListDateFilter />
        </FilterBar>
        <RecordTable<Target>
          failure={{ message: 'common.loadFailed' }}
          empty={<EmptyState title={t('targets.empty')} />}
        >
          <Col
            label="targets.type"
            source="target_type"
            render={(row) => t(`targets.types.${row.target_type}`)}
          />
          <Col label="forms.name" source="name" sx={{ overflowWrap: 'anywhere' }} render={text.name} />
          <Col label="targets.metric" source="metric" render={metricOf} />
          <Col label="targets.value" render={(row) => text.value(row, row.target_value)} />
          <Col label="targets.actual" render={(row) => <TargetOutcome target={row} />} />
          <Col
            label="common.actions"
            align="right"
            render={(target) => {
              const row = {
                id: target.id,
                name: t('targets.label', { metric: metricOf(target), name: text.name(target) }),
              };
              return (
                <RowActions>
                  <DeleteRowButton row={row} />
                  <EditRowButton row={row} onClick={() => setEditing({ target })} />
                </RowActions>
              );
            }}
          />
        </RecordTable>
        <Pager hideSinglePage />
      </Card>
      {editing && <TargetDialog target={editing.target} onClose={() => setEditing(undefined)} />}
    </RecordList>
  );
}
