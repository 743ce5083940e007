import OfflineIcon from '@mui/icons-material/CloudOffOutlined';
import SendingIcon from '@mui/icons-material/CloudUploadOutlined';
import RefusedIcon from '@mui/icons-material/ErrorOutlineOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useT } from '../../i18n/index.ts';
// This is not loaded lazily, because it is needed most when the network is down.
import { OutboxDialog } from './OutboxDialog.tsx';
import { useOutboxState } from './useOutbox.ts';

/** Shows how many decisions the server has not accepted yet. It is hidden when there are none. */
export function OutboxStatus() {
  const t = useT();
  const { unsent, refused, stalled } = useOutboxState();
  const [open, setOpen] = useState(false);
  const counts = [
    unsent.length > 0 && t('outbox.unsent', { count: unsent.length }),
    refused.length > 0 && t('outbox.refused', { count: refused.length }),
  ].filter(Boolean);

  return (
    <>
      {counts.length > 0 && (
        <Button
          size="small"
          variant={refused.length || stalled ? 'outlined' : 'text'}
          color={refused.length ? 'error' : stalled ? 'warning' : 'inherit'}
          startIcon={refused.length ? <RefusedIcon /> : stalled ? <OfflineIcon /> : <SendingIcon />}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
          sx={{ flexShrink: 0, fontVariantNumeric: 'tabular-nums' }}
        >
          {counts.join(' · ')}
        </Button>
      )}
      {open && <OutboxDialog onClose={() => setOpen(false)} />}
    </>
  );
}
