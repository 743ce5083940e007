import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { DataTable } from 'react-admin';
import type { Disagreement } from '#contract/api/checks';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { FilterBar, useListFilter } from '../../components/listFilters.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { Opinion } from './Opinion.tsx';
import { SettleDialog } from './SettleDialog.tsx';
import { SettledOutcome } from './SettledOutcome.tsx';

const Col = DataTable.Col<Disagreement>;

export const DisagreementList = () => (
  <RecordList resource="disagreements">
    <Disagreements />
  </RecordList>
);

function Disagreements() {
  const t = useT();
  const settled = useListFilter('settled');
  const [chosen, setChosen] = useState<Disagreement>();
  const outcome = (row: Disagreement) =>
    row.settlement ? (
      <SettledOutcome disagreement={row} />
    ) : (
      <Button size="small" variant="outlined" sx={{ whiteSpace: 'nowrap' }} onClick={() => setChosen(row)}>
        {t('quality.disagreements.settle')}
      </Button>
    );
  return (
    <Box sx={{ borderTop: 1, borderColor: 'divider' }}>
      <FilterBar>
        <ChoiceSelect
          label={t('quality.disagreements.show')}
          none={t('quality.disagreements.open')}
          choices={[{ id: 'true', name: t('quality.disagreements.settled') }]}
          {...settled}
        />
        <Box sx={{ ml: 'auto' }}>
          <ExportCsvButton />
        </Box>
      </FilterBar>
      <RecordTable<Disagreement>
        failure={{ message: 'quality.disagreements.failed' }}
        empty={
          settled.value ? undefined : (
            <EmptyState
              title={t('quality.disagreements.empty')}
              text={t('quality.disagreements.emptyHint')}
            />
          )
        }
      >
        <Col
          label="submission.id"
          render={({ submission_id }) => <ShortId id={submission_id} to={`/content/${submission_id}`} />}
        />
        <Col
          label="quality.disagreements.filed"
          render={({ filed_category: category }) => (
            <CategoryLabel record={{ category, category_id: category.id }} />
          )}
        />
        <Col
          label="quality.disagreements.first"
          render={(row) => <Opinion {...row.first} filedIn={row.filed_category} />}
        />
        <Col
          label="quality.disagreements.second"
          render={(row) => <Opinion {...row.second} filedIn={row.filed_category} />}
        />
        <Col label="quality.disagreements.outcome" render={outcome} />
      </RecordTable>
      <Pager hideSinglePage />
      {chosen && <SettleDialog disagreement={chosen} onClose={() => setChosen(undefined)} />}
    </Box>
  );
}
