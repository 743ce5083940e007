import { Box } from '@mui/material';
import { DataTable, useRecordContext, useRefresh } from 'react-admin';
import type { ModelStatus } from '#contract/api/model';
import { MIN_EXAMPLES } from '#contract/predictions';
import { Badge } from '../../components/Badge.tsx';
import { NumberField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { Hint } from '../../components/Report.tsx';
import { useT } from '../../i18n/index.ts';
import { CategoryField } from '../../resources/categories/index.ts';

type Row = ModelStatus['categories'][number];

export function KnownCategories({ categories }: { categories: Row[] }) {
  const t = useT();
  const refetch = useRefresh();
  return (
    <LocalList resource="categories" rows={categories} query={{ error: null, refetch }}>
      <Panel title={t('model.categories.title')} flush>
        <Hint inset>{t('model.categories.hint', { count: MIN_EXAMPLES })}</Hint>
        <RecordTable<Row> rowClick="edit" storeKey="model.datatable">
          <DataTable.Col source="name" label="categories.label" field={CategoryField} />
          <DataTable.Col source="sounds" label="model.categories.sounds" field={SoundsField} />
          <DataTable.Col
            source="examples"
            label="model.categories.examples"
            align="right"
            field={NumberField}
          />
          <DataTable.Col source="known" label="submission.status" field={KnownField} />
        </RecordTable>
      </Panel>
    </LocalList>
  );
}

function SoundsField() {
  const t = useT();
  const { sounds } = useRecordContext() as Row;
  return (
    <Box sx={{ maxWidth: 520, color: 'text.secondary' }}>
      {sounds.join(' · ') || t('model.categories.noSounds')}
    </Box>
  );
}

function KnownField() {
  const t = useT();
  const { known } = useRecordContext() as Row;
  return (
    <Badge tone={known ? 'success' : 'warning'}>{t(`model.categories.${known ? 'known' : 'unknown'}`)}</Badge>
  );
}
