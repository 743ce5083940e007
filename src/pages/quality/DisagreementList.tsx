import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { DataTable, useListContext, useRecordContext } from 'react-admin';
import type { Disagreement } from '#contract/api/checks';
import { IdField } from '../../components/fields/index.ts';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import { ListBody } from '../../components/list/ListBody.tsx';
import { RecordListBase } from '../../components/list/RecordListBase.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { CategoryField } from '../../resources/categories/index.ts';
import { Opinion } from './Opinion.tsx';
import { SettleDialog } from './SettleDialog.tsx';
import { SettledOutcome } from './SettledOutcome.tsx';

const filters = [
  <SelectFilterInput
    source="settled"
    label="quality.disagreements.show"
    emptyText="quality.disagreements.open"
    choices={[{ id: 'true', name: 'quality.disagreements.settled' }]}
    alwaysOn
  />,
];

export const DisagreementList = () => (
  <RecordListBase resource="disagreements">
    <Box sx={{ borderTop: 1, borderColor: 'divider' }}>
      <ListBody filters={filters} pagination={<ListFoot />}>
        <RecordTable failure={{ message: 'quality.disagreements.failed' }} empty={<NoDisagreements />}>
          <DataTable.Col label="submission.id">
            <IdField source="submission_id" link={({ submission_id }) => `/content/${submission_id}`} />
          </DataTable.Col>
          <DataTable.Col
            source="filed_category.name"
            label="quality.disagreements.filed"
            field={CategoryField}
          />
          <DataTable.Col source="first" label="quality.disagreements.first" field={OpinionField} />
          <DataTable.Col source="second" label="quality.disagreements.second" field={OpinionField} />
          <DataTable.Col source="settlement" label="quality.disagreements.outcome" field={SettlementField} />
        </RecordTable>
      </ListBody>
    </Box>
  </RecordListBase>
);

function OpinionField({ source }: { source: 'first' | 'second' }) {
  const disagreement = useRecordContext<Disagreement>();
  return disagreement && <Opinion {...disagreement[source]} filedIn={disagreement.filed_category} />;
}

function SettlementField() {
  const t = useT();
  const disagreement = useRecordContext<Disagreement>();
  const [settling, setSettling] = useState(false);
  if (!disagreement) return null;
  if (disagreement.settlement) return <SettledOutcome disagreement={disagreement} />;
  return (
    <>
      <Button size="small" variant="outlined" onClick={() => setSettling(true)}>
        {t('quality.disagreements.settle')}
      </Button>
      {settling && <SettleDialog disagreement={disagreement} onClose={() => setSettling(false)} />}
    </>
  );
}

function NoDisagreements() {
  const t = useT();
  return useListContext().filterValues.settled ? (
    <EmptyState title={t('common.filters.noMatch')} />
  ) : (
    <EmptyState title={t('quality.disagreements.empty')} text={t('quality.disagreements.emptyHint')} />
  );
}
