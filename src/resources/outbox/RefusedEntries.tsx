import { Alert, AlertTitle, Box, Button, Stack } from '@mui/material';
import { useFormat, useT } from '../../i18n/index.ts';
import { DecisionLine } from './DecisionLine.tsx';
import { type Entry, keyOf } from './entries.ts';
import { FirstStands } from './FirstStands.tsx';
import { useOutbox, useOutboxState } from './useOutbox.ts';

/** Someone else's decision may now stand without these mutes. After a 422 they come back, and a repeat adds them. */
function LostMutes({ verdict, refusal }: Entry) {
  const t = useT();
  const format = useFormat();
  const times = (verdict.regions ?? [])
    .filter(({ kind }) => kind === 'mute')
    .map(({ start_s, end_s }) => `${format.number(start_s, 2)}–${format.seconds(end_s, 2)}`);
  if (!times.length || refusal?.standing || refusal?.status === 422) return null;
  return <div>{t('outbox.mutesLost', { times: times.join(', ') })}</div>;
}

/** Lists refused decisions with their causes and notes. `onAgain` reopens a clip that can still be decided. */
export function RefusedEntries({ onAgain }: { onAgain: (entry: Entry) => unknown }) {
  const t = useT();
  const outbox = useOutbox();
  const { refused } = useOutboxState();

  async function again(entry: Entry) {
    if ((await onAgain(entry)) !== false) outbox.dismiss(entry);
  }

  return refused.map((entry) => (
    <Alert
      key={keyOf(entry)}
      severity="error"
      sx={{ overflowWrap: 'anywhere', '& .MuiAlert-message': { flex: 1, display: 'grid', gap: 1 } }}
    >
      <div>
        <AlertTitle sx={{ fontSize: 'inherit', fontWeight: 600, m: 0 }}>
          {t(`outbox.notSaved.${entry.kind}`)}
        </AlertTitle>
        {entry.refusal?.standing ? <FirstStands standing={entry.refusal.standing} /> : entry.refusal?.message}
      </div>
      <DecisionLine decided={entry} />
      {entry.kind === 'decide' && entry.verdict.notes && (
        <Box sx={{ whiteSpace: 'pre-wrap' }}>{t('outbox.notes', { notes: entry.verdict.notes })}</Box>
      )}
      {entry.kind === 'decide' && <LostMutes {...entry} />}
      <Stack direction="row" spacing={1}>
        {entry.kind === 'decide' && entry.refusal?.status === 422 && (
          <Button size="small" color="inherit" variant="outlined" onClick={() => again(entry)}>
            {t('outbox.again')}
          </Button>
        )}
        <Button size="small" color="inherit" variant="outlined" onClick={() => outbox.dismiss(entry)}>
          {t('outbox.dismiss')}
        </Button>
      </Stack>
    </Alert>
  ));
}
