import { Button, Stack } from '@mui/material';
import { DataTable, useListContext, useRecordContext } from 'react-admin';
import type { PayoutFile } from '#contract/api/payouts';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { DateTimeField, NumberField } from '../../components/fields/index.ts';
import { embedded, RecordListBase } from '../../components/list/RecordListBase.tsx';
import { Pager } from '../../components/Pager.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useT } from '../../i18n/index.ts';
import { MoneyField } from '../ledger/index.ts';
import { DecimalSelect } from './DecimalSelect.tsx';
import { MarkButton } from './MarkButton.tsx';
import { useFileDownload } from './useFileDownload.ts';

type Props = { onShow: (id: string) => void };

export function PayoutFiles() {
  const { setFilters } = useListContext();
  function show(file_id: string) {
    setFilters({ file_id });
    document.querySelector('h1')?.scrollIntoView({ block: 'end' });
  }
  return (
    <RecordListBase resource="payoutFiles" {...embedded} perPage={5}>
      <FileTable onShow={show} />
    </RecordListBase>
  );
}

function FileTable({ onShow }: Props) {
  const t = useT();
  const { data, total, error } = useListContext<PayoutFile>();
  if (!total && !error) return null;

  const tools = (
    <Stack
      direction="row"
      sx={{ mt: { xs: 1, sm: 0 }, gap: 1, alignItems: 'center', '& > button': { flexShrink: 0 } }}
    >
      {data?.some(({ downloadable }) => downloadable) && <DecimalSelect />}
      <ExportCsvButton />
    </Stack>
  );
  return (
    <Panel title={t('payouts.files.title')} action={tools} flush>
      <RecordTable>
        <DataTable.Col source="created_at" label="payouts.files.made" field={DateTimeField} />
        <DataTable.Col source="count" label="payouts.files.count" field={NumberField} />
        <DataTable.Col source="amount" label="payouts.amount" field={MoneyField} />
        <DataTable.Col source="open_count" label="payouts.files.open" field={NumberField} />
        <DataTable.Col label="common.actions">
          <FileActions onShow={onShow} />
        </DataTable.Col>
      </RecordTable>
      <Pager steps="adjacent" label={t('payouts.files.title')} hideSinglePage />
    </Panel>
  );
}

function FileActions({ onShow }: Props) {
  const t = useT();
  const download = useFileDownload();
  const file = useRecordContext<PayoutFile>();
  if (!file) return null;
  return (
    <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: { xs: 'end', sm: 'start' } }}>
      <Button size="small" onClick={() => onShow(file.id)}>
        {t('payouts.files.show')}
      </Button>
      {file.downloadable && (
        <Button size="small" onClick={() => download.mutate(file.id)}>
          {t('payouts.files.again')}
        </Button>
      )}
      {file.open_count > 0 && <MarkButton status="COMPLETED" file={file} />}
    </Stack>
  );
}
