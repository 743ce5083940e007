import { Dialog, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Form } from 'react-admin';
import { type MessageKey, useT } from '../i18n/index.ts';
import { DialogBody } from './DialogBody.tsx';
import { ErrorState } from './states.tsx';

interface Props<Values> {
  title: string;
  values: Partial<Values>;
  submitLabel?: MessageKey;
  failure: MessageKey;
  /** The dialog closes when this resolves. When it rejects, the dialog says why and keeps what was typed. */
  onSubmit: (values: Values) => Promise<unknown>;
  onClose: () => void;
  /** react-admin's inputs. */
  children: ReactNode;
}

export function FormDialog<Values extends object>(props: Props<Values>) {
  const { title, values, submitLabel = 'forms.save', failure, onSubmit, onClose, children } = props;
  const t = useT();
  const { mutate, error, isPending } = useMutation({ mutationFn: onSubmit, onSuccess: onClose });
  return (
    <Dialog open onClose={onClose} onClick={(event) => event.stopPropagation()} maxWidth="xs" fullWidth>
      <Form record={values} onSubmit={(entered: object) => mutate(entered as Values)} noValidate>
        <DialogBody title={title} submit={{ label: t(submitLabel), busy: isPending }} onClose={onClose}>
          <Stack sx={{ gap: 0.5 }}>
            {children}
            {error && <ErrorState message={failure} error={error} />}
          </Stack>
        </DialogBody>
      </Form>
    </Dialog>
  );
}
