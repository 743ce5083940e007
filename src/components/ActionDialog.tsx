import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  Stack,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useT } from '../i18n/index.ts';

interface Props {
  title: string;
  text?: string;
  /** Without one, the dialog only shows something. */
  submit?: { label: string; run: () => void; busy?: boolean; disabled?: boolean; destructive?: boolean };
  size?: 'xs' | 'sm' | 'md';
  onClose: () => void;
  children?: ReactNode;
}

/** Open while it is mounted, so that its fields start afresh each time. */
export function ActionDialog({ title, text, submit, size = 'xs', onClose, children }: Props) {
  const t = useT();
  return (
    <Dialog open fullWidth maxWidth={size} onClose={onClose} onClick={(event) => event.stopPropagation()}>
      <Stack
        component="form"
        sx={{ minHeight: 0 }}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!submit?.busy) submit?.run();
        }}
      >
        <DialogTitle sx={{ overflowWrap: 'anywhere' }}>{title}</DialogTitle>
        <DialogContent tabIndex={0} sx={{ outline: 0 }}>
          <Stack spacing={2} sx={{ pt: text ? 0 : 1 }}>
            {text && <DialogContentText sx={{ overflowWrap: 'anywhere' }}>{text}</DialogContentText>}
            {children}
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button color="inherit" onClick={onClose}>
            {t(submit ? 'common.cancel' : 'common.close')}
          </Button>
          {submit && (
            <Button
              type="submit"
              variant="contained"
              color={submit.destructive ? 'error' : 'primary'}
              disabled={submit.busy || submit.disabled}
            >
              {submit.label}
            </Button>
          )}
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
