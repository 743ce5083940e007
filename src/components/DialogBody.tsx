import { Button, DialogActions, DialogContent, DialogContentText, DialogTitle, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useT } from '../i18n/index.ts';

export interface SubmitButton {
  label?: string;
  busy?: boolean;
  disabled?: boolean;
  destructive?: boolean;
}

export interface DialogBodyProps {
  title: string;
  text?: string;
  /** Submits the surrounding form. Without one, the dialog only shows something. */
  submit?: SubmitButton;
  /** For a dialog in which 'Cancel' could be taken for the action itself. */
  closeLabel?: string;
  onClose: () => void;
  children?: ReactNode;
}

/** Unlike react-admin's Confirm, it shows its text as given instead of reading it as a translation. */
export function DialogBody({ title, text, submit, closeLabel, onClose, children }: DialogBodyProps) {
  const t = useT();
  return (
    <>
      <DialogTitle sx={{ overflowWrap: 'anywhere' }}>{title}</DialogTitle>
      <DialogContent tabIndex={0} sx={{ outline: 0 }}>
        <Stack spacing={2} sx={{ pt: text ? 0 : 1 }}>
          {text && <DialogContentText sx={{ overflowWrap: 'anywhere' }}>{text}</DialogContentText>}
          {children}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {closeLabel ?? t(submit ? 'common.cancel' : 'common.close')}
        </Button>
        {submit && (
          <Button
            type="submit"
            variant="contained"
            color={submit.destructive ? 'error' : 'primary'}
            disabled={submit.busy || submit.disabled}
          >
            {submit.label ?? t('common.confirm')}
          </Button>
        )}
      </DialogActions>
    </>
  );
}
