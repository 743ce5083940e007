import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { toast } from 'react-hot-toast';
import { useCurrentUser } from '../../authProvider/index.ts';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';
import { useRefreshPeople } from './useRefreshPeople.ts';

interface Props extends Pick<ButtonProps, 'size' | 'variant'> {
  action: 'activate' | 'deactivate';
  label: 'one' | 'selected';
  ids: string[];
  /** This is called with the accounts that could not be changed. */
  onDone?: (failed: string[]) => void;
}

const calls = { activate: 'POST /admin/users/:id/restore', deactivate: 'DELETE /admin/users/:id' } as const;

/** One account's refusal does not stop the others. */
export function ActivationButton({ action, label, ids, onDone, ...button }: Props) {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const refresh = useRefreshPeople();
  const me = String(useCurrentUser().id);
  const [asking, setAsking] = useState(false);
  const chosen = action === 'deactivate' ? ids.filter((id) => id !== me) : ids;

  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const failed: string[] = [];
      for (const id of chosen)
        await dataProvider.call(calls[action], { params: { id } }).catch((error: unknown) => {
          const cause = errorText(error, `users.${action}.failed`);
          toast.error(cause, { id: cause });
          failed.push(id);
        });
      const done = chosen.length - failed.length;
      if (done) toast.success(t(`users.${action}.done`, { smart_count: done }));
      setAsking(false);
      onDone?.(failed);
      await refresh();
    },
  });

  function start() {
    if (chosen.length < ids.length) toast.error(t('users.deactivate.self'));
    if (action === 'activate') mutate();
    else if (chosen.length) setAsking(true);
  }

  return (
    <>
      <Button
        {...button}
        color={action === 'activate' ? 'primary' : 'error'}
        disabled={!ids.length || isPending}
        onClick={start}
      >
        {t(`users.${action}.${label}`)}
      </Button>
      {asking && (
        <ActionDialog
          title={t('users.deactivate.one')}
          text={t('users.deactivate.confirm', { smart_count: chosen.length })}
          submit={{ destructive: true, busy: isPending, run: mutate }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
