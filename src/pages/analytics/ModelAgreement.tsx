import { Stack } from '@mui/material';
import { useState } from 'react';
import { DataTable, useRecordContext } from 'react-admin';
import type { ModelAgreement as Row } from '#contract/api/predictions';
import { DOUBTED_BELOW } from '#contract/predictions';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { NumberField } from '../../components/fields/index.ts';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { Hint } from '../../components/Report.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryLabel } from '../../resources/categories/index.ts';
import { modelName } from '../../resources/submissions/index.ts';

const figure = { align: 'right', sx: wrappingColumn } as const;
const counts = ['approved', 'approved_agreed', 'misfiled', 'misfiled_agreed'] as const;
const TOTAL = 'total';

function withTotal(rows: Row[]) {
  const sums = counts.map((count) => [count, rows.reduce((sum, row) => sum + row[count], 0)]);
  return [
    { id: TOTAL, ...Object.fromEntries(sums) },
    ...rows.map((row) => ({ ...row, id: row.category.id })),
  ];
}

/** How often a model agreed with the people who listened. It shows once a scored recording has been reviewed. */
export function ModelAgreement() {
  const t = useT();
  const format = useFormat();
  const query = useApiQuery('GET /analytics/admin/model_agreement');
  const [chosen, choose] = useState<string>();
  const all = query.data?.data ?? [];
  const models = [...new Set(all.map((row) => row.model))];
  const model = models.find((name) => name === chosen) ?? models[0];
  if (!model && !query.error) return null;

  const actions = (
    <Stack direction="row" sx={{ my: { xs: 1, sm: 0 }, gap: 1.5, alignItems: 'center', flexWrap: 'wrap' }}>
      {model && (
        <ChoiceSelect
          label={t('predictions.model')}
          choices={models.map((id) => ({ id, name: modelName(id, t) }))}
          value={model}
          onChange={choose}
          sx={{ width: 180 }}
        />
      )}
      <ExportCsvButton local />
    </Stack>
  );
  return (
    <LocalList
      resource="model-agreement"
      rows={withTotal(all.filter((row) => row.model === model))}
      query={query}
    >
      <Panel title={t('predictions.agreement.title')} action={actions} flush>
        <Hint inset>
          {t('predictions.agreement.hint', { threshold: format.percent(100 * DOUBTED_BELOW) })}
        </Hint>
        <RecordTable
          failure={{ message: 'predictions.agreement.failed' }}
          rowSx={({ id }) => (id === TOTAL ? { bgcolor: 'action.hover', '& td': { fontWeight: 600 } } : {})}
        >
          <DataTable.Col source="category.name" label="categories.label" field={CategoryOrTotalField} />
          <DataTable.Col
            source="approved"
            label="predictions.agreement.approved"
            {...figure}
            field={NumberField}
          />
          <DataTable.Col source="approved_agreed" label="predictions.agreement.approvedAgreed" {...figure}>
            <AgreedField of="approved" />
          </DataTable.Col>
          <DataTable.Col
            source="misfiled"
            label="predictions.agreement.misfiled"
            {...figure}
            field={NumberField}
          />
          <DataTable.Col source="misfiled_agreed" label="predictions.agreement.misfiledAgreed" {...figure}>
            <AgreedField of="misfiled" />
          </DataTable.Col>
        </RecordTable>
      </Panel>
    </LocalList>
  );
}

function CategoryOrTotalField() {
  const t = useT();
  const { category } = useRecordContext() as Partial<Row>;
  return category ? <CategoryLabel record={{ category }} /> : t('predictions.agreement.all');
}

function AgreedField({ of }: { of: 'approved' | 'misfiled' }) {
  const t = useT();
  const format = useFormat();
  const row = useRecordContext<Row & { id: string }>();
  if (!row?.[of]) return t('common.notAvailable');
  const agreed = row[`${of}_agreed`];
  return t('predictions.agreement.share', {
    count: format.number(agreed),
    rate: format.progress((100 * agreed) / row[of]),
  });
}
