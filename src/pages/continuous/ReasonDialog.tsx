import { Dialog, DialogContent, DialogTitle } from '@mui/material';
import type { KeyboardEvent } from 'react';
import { useT } from '../../i18n/index.ts';
import { ReasonList, type ReasonListProps } from './ReasonList.tsx';

/** Offers the reasons that it is given, and a digit picks one. On a narrow screen it opens under the thumb. */
export function ReasonDialog({ onClose, onReject, ...list }: ReasonListProps & { onClose: () => void }) {
  const t = useT();

  function reject(reason: string) {
    onClose();
    onReject(reason);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const reason = /^[1-9]$/.test(event.key) && list.reasons[Number(event.key) - 1];
    if (!reason) return;
    // The page has the same digit for another reason.
    event.preventDefault();
    reject(reason);
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      transitionDuration={0}
      onClose={onClose}
      onKeyDown={onKeyDown}
      sx={{
        '& .MuiDialog-container': { alignItems: { xs: 'flex-end', lg: 'center' } },
        '& .MuiDialog-paper': { m: 1, width: '100%' },
      }}
    >
      <DialogTitle sx={{ pb: 1 }}>{t('continuous.rejectAs')}</DialogTitle>
      <DialogContent sx={{ px: 1.75, pb: 1.5 }}>
        <ReasonList {...list} inDialog onReject={reject} />
      </DialogContent>
    </Dialog>
  );
}
