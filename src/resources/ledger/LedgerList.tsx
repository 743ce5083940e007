import { Box } from '@mui/material';
import { DataTable } from 'react-admin';
import type { LedgerEntry } from '#contract/api/payouts';
import { Badge } from '../../components/Badge.tsx';
import { ListFoot } from '../../components/ListFoot.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

const Col = DataTable.Col<LedgerEntry>;
const tones = { credit: 'success', reversal: 'error', payout: 'info', cancellation: 'neutral' } as const;

/** A contributor's ledger, or the entries that one payout settles. */
export function LedgerList({ filter }: { filter: { contributor_id: string } | { payout_id: string } }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const recording = ({ submission_id, category }: LedgerEntry) =>
    submission_id && (
      <span>
        <ShortId id={submission_id} to={`/content/${submission_id}`} />
        <Box component="span" sx={{ ml: 1, color: 'text.secondary', overflowWrap: 'anywhere' }}>
          {category}
        </Box>
      </span>
    );
  function entry(row: LedgerEntry) {
    const kind = row.kind === 'payout' && row.amount > 0 ? 'cancellation' : row.kind;
    return <Badge tone={tones[kind]}>{t(`payouts.ledger.kinds.${kind}`)}</Badge>;
  }
  return (
    <RecordList resource="ledger" filter={filter} perPage={10} disableSyncWithLocation>
      <RecordTable<LedgerEntry>
        failure={{ message: 'payouts.ledger.failed' }}
        empty={<EmptyState title={t('payouts.ledger.empty')} />}
      >
        <Col
          label="payouts.ledger.date"
          sx={{ whiteSpace: 'nowrap' }}
          render={({ at }) => format.dateTime(at)}
        />
        <Col label="payouts.ledger.entry" render={entry} />
        <Col label="payouts.ledger.recording" render={recording} />
        {'contributor_id' in filter && (
          <Col
            label="payouts.ledger.payout"
            render={({ payout_id }) => payout_id && <ShortId id={payout_id} />}
          />
        )}
        <Col
          label="payouts.amount"
          align="right"
          sx={{ whiteSpace: 'nowrap' }}
          render={({ amount }) => format.money(amount, currency)}
        />
      </RecordTable>
      <ListFoot />
    </RecordList>
  );
}
