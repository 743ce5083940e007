import { Alert, Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import { useT } from '../../i18n/index.ts';
import { type Entry, RefusedEntries, useOutbox, useOutboxState } from '../../resources/outbox/index.ts';

/** One refused decision is shown in full. Several share one line, so that they do not push the player away. */
export function Refusals({ onAgain }: { onAgain: (entry: Entry) => unknown }) {
  const t = useT();
  const outbox = useOutbox();
  const { refused } = useOutboxState();
  const [expanded, setExpanded] = useState(false);
  const several = refused.length > 1;
  if (expanded && !several) setExpanded(false);

  return (
    <>
      {several && (
        <Alert severity="error" sx={{ alignItems: 'center', '& .MuiAlert-message': { flex: 1, py: 0.5 } }}>
          <Stack direction="row" sx={{ gap: 1, alignItems: 'center', flexWrap: 'wrap' }}>
            <Box sx={{ mr: 'auto', fontWeight: 600 }}>{t('outbox.several', { count: refused.length })}</Box>
            <Stack direction="row" sx={{ gap: 1 }}>
              <Button
                size="small"
                color="inherit"
                variant="outlined"
                aria-expanded={expanded}
                onClick={() => setExpanded(!expanded)}
              >
                {t(expanded ? 'outbox.hide' : 'outbox.show')}
              </Button>
              <Button
                size="small"
                color="inherit"
                variant="outlined"
                onClick={() => outbox.dismiss(...refused)}
              >
                {t('outbox.dismissAll')}
              </Button>
            </Stack>
          </Stack>
        </Alert>
      )}
      {(expanded || !several) && <RefusedEntries onAgain={onAgain} />}
    </>
  );
}
