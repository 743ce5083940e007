import { Button, type ButtonProps } from '@mui/material';
import { useState } from 'react';
import { useNotify } from 'react-admin';
import { useCurrentUser } from '../../authProvider/index.ts';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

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
  const notify = useNotify();
  const me = String(useCurrentUser().id);
  const [asking, setAsking] = useState(false);
  const chosen = action === 'deactivate' ? ids.filter((id) => id !== me) : ids;

  async function change() {
    const failed: string[] = [];
    for (const id of chosen)
      await dataProvider.call(calls[action], { params: { id } }).catch((error: unknown) => {
        const cause = errorText(error, `users.${action}.failed`);
        notify(cause, { type: 'error', id: cause });
        failed.push(id);
      });
    return { done: chosen.length - failed.length, failed };
  }

  const { mutate, isPending } = useCommand(change, {
    failure: `users.${action}.failed`,
    success: ({ done }) => done > 0 && t(`users.${action}.done`, { smart_count: done }),
    onDone({ failed }) {
      setAsking(false);
      onDone?.(failed);
    },
  });

  function start() {
    if (chosen.length < ids.length) notify('users.deactivate.self', { type: 'error' });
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
