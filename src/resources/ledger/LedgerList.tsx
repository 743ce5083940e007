import { Box } from '@mui/material';
import { DataTable, useRecordContext } from 'react-admin';
import type { LedgerEntry } from '#contract/api/payouts';
import { Badge } from '../../components/Badge.tsx';
import { DateTimeField, IdField } from '../../components/fields/index.ts';
import { embedded, RecordListBase } from '../../components/list/RecordListBase.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { MoneyField } from './MoneyField.tsx';

const tones = { credit: 'success', reversal: 'error', payout: 'info', cancellation: 'neutral' } as const;

/** A contributor's ledger, or the entries that one payout settles. */
export const LedgerList = ({ filter }: { filter: { contributor_id: string } | { payout_id: string } }) => (
  <RecordListBase resource="ledger" filter={filter} {...embedded}>
    <RecordTable
      failure={{ message: 'payouts.ledger.failed' }}
      empty={<EmptyState title={useT()('payouts.ledger.empty')} />}
    >
      <DataTable.Col source="at" label="payouts.ledger.date" field={DateTimeField} />
      <DataTable.Col source="kind" label="payouts.ledger.entry" field={KindField} />
      <DataTable.Col source="submission_id" label="payouts.ledger.recording" field={RecordingField} />
      {'contributor_id' in filter && (
        <DataTable.Col source="payout_id" label="payouts.ledger.payout" field={IdField} />
      )}
      <DataTable.Col source="amount" label="payouts.amount" align="right" field={MoneyField} />
    </RecordTable>
    <ListFoot />
  </RecordListBase>
);

function KindField() {
  const t = useT();
  const entry = useRecordContext<LedgerEntry>();
  if (!entry) return null;
  const kind = entry.kind === 'payout' && entry.amount > 0 ? 'cancellation' : entry.kind;
  return <Badge tone={tones[kind]}>{t(`payouts.ledger.kinds.${kind}`)}</Badge>;
}

function RecordingField() {
  const entry = useRecordContext<LedgerEntry>();
  if (!entry?.submission_id) return null;
  return (
    <span>
      <IdField source="submission_id" link={() => `/content/${entry.submission_id}`} />{' '}
      <Box component="span" sx={{ ml: 0.5, color: 'text.secondary' }}>
        {entry.category}
      </Box>
    </span>
  );
}
