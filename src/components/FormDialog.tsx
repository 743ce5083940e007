import { Dialog, Stack } from '@mui/material';
import { Form } from 'react-admin';
import { DialogBody, type DialogBodyProps } from './DialogBody.tsx';
import type { Command } from './useCommand.ts';

interface Props<Values> extends DialogBodyProps {
  values?: Partial<Values>;
  /** This is sent the form's values. When it fails, the dialog stays open with what was typed. */
  command: Pick<Command<Values>, 'submit' | 'isPending'>;
  size?: 'xs' | 'sm';
}

const blank = {};

/** A dialog of react-admin's inputs. It is open for as long as it is mounted. */
export const FormDialog = <Values extends object>({
  values,
  command,
  size = 'xs',
  submit,
  children,
  ...body
}: Props<Values>) => (
  // React bubbles a click in the dialog up to the table row that opened it.
  <Dialog open fullWidth maxWidth={size} onClose={body.onClose} onClick={(event) => event.stopPropagation()}>
    <Form
      noValidate
      disableInvalidFormNotification
      record={blank}
      defaultValues={values}
      onSubmit={(entered: object) => command.submit(entered as Values)}
    >
      <DialogBody {...body} submit={{ ...submit, busy: submit?.busy || command.isPending }}>
        <Stack sx={{ gap: 2, '& .ra-input, & .ra-input .MuiFormControl-root': { my: 0 } }}>{children}</Stack>
      </DialogBody>
    </Form>
  </Dialog>
);
