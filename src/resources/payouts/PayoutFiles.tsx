import { Button, Stack } from '@mui/material';
import { DataTable, useListContext } from 'react-admin';
import type { PayoutFile } from '#contract/api/payouts';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { Pager } from '../../components/Pager.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { DecimalSelect } from './DecimalSelect.tsx';
import { MarkButton } from './MarkButton.tsx';
import { useFileDownload } from './useFileDownload.ts';

const Col = DataTable.Col<PayoutFile>;

export function PayoutFiles() {
  const { setFilters } = useListContext();
  function show(file_id: string) {
    setFilters({ file_id });
    document.querySelector('h1')?.scrollIntoView({ block: 'end' });
  }
  return (
    <RecordList resource="payoutFiles" perPage={5} disableSyncWithLocation>
      <FileTable onShow={show} />
    </RecordList>
  );
}

function FileTable({ onShow }: { onShow: (id: string) => void }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { data, total, error } = useListContext<PayoutFile>();
  const download = useFileDownload();
  if (!total && !error) return null;

  const actions = ({ id, downloadable, open_count }: PayoutFile) => (
    <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: { xs: 'end', sm: 'start' } }}>
      <Button size="small" onClick={() => onShow(id)}>
        {t('payouts.files.show')}
      </Button>
      {downloadable && (
        <Button size="small" onClick={() => download.mutate(id)}>
          {t('payouts.files.again')}
        </Button>
      )}
      {open_count > 0 && (
        <MarkButton
          status="COMPLETED"
          which={{ file_id: id }}
          count={open_count}
          label={t('payouts.files.markRest')}
        />
      )}
    </Stack>
  );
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
      <RecordTable<PayoutFile> failure={{ message: 'common.loadFailed' }}>
        <Col label="payouts.files.made" render={({ created_at }) => format.dateTime(created_at)} />
        <Col label="payouts.files.count" render={({ count }) => format.number(count)} />
        <Col label="payouts.amount" render={({ amount }) => format.money(amount, currency)} />
        <Col label="payouts.files.open" render={({ open_count }) => format.number(open_count)} />
        <Col label="common.actions" render={actions} />
      </RecordTable>
      <Pager steps="adjacent" label={t('payouts.files.title')} hideSinglePage />
    </Panel>
  );
}
