import { Dialog, Stack } from '@mui/material';
import { DialogBody, type DialogBodyProps, type SubmitButton } from './DialogBody.tsx';

interface Props extends DialogBodyProps {
  submit?: SubmitButton & { run: () => void };
  size?: 'xs' | 'sm' | 'md';
}

/** This dialog is open for as long as it is mounted, so its fields start empty each time. */
export const ActionDialog = ({ size = 'xs', ...body }: Props) => (
  // React bubbles a click or a submit in the dialog up to the table row or the form that opened it.
  <Dialog open fullWidth maxWidth={size} onClose={body.onClose} onClick={(event) => event.stopPropagation()}>
    <Stack
      component="form"
      sx={{ minHeight: 0 }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!body.submit?.busy) body.submit?.run();
      }}
    >
      <DialogBody {...body} />
    </Stack>
  </Dialog>
);
