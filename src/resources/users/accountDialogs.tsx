import { required, SelectInput } from 'react-admin';
import type { User } from '#contract/api/users';
import { roles } from '#contract/roles';
import { useConsoleAuth, useCurrentUser } from '../../authProvider/index.ts';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { choicesOf } from '../../components/inputs/index.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { nameOf } from './nameOf.ts';

interface Props {
  user: User;
  onClose: () => void;
}

export function RoleDialog({ user, onClose }: Props) {
  const t = useT();
  const { call } = useConsoleData();
  const me = useCurrentUser();
  const { restore } = useConsoleAuth();
  const change = useCommand(
    (body: Pick<User, 'role'>) => call('PUT /admin/users/:id', { params: { id: user.id }, body }),
    {
      failure: 'users.changeRole.failed',
      success: (_, { role }) => t('users.changeRole.done', { role: t(`users.roles.${role}`) }),
      async onDone() {
        onClose();
        if (user.id === String(me.id)) await restore();
      },
    },
  );

  return (
    <FormDialog
      title={t('users.changeRole.title', { name: nameOf(user) })}
      values={{ role: user.role }}
      command={change}
      submit={{ label: t('forms.save') }}
      onClose={onClose}
    >
      <SelectInput
        source="role"
        label="users.role"
        helperText="users.changeRole.hint"
        choices={choicesOf(roles, 'users.roles')}
        validate={required()}
      />
    </FormDialog>
  );
}

export function ResetIdentityDialog({ user, onClose }: Props) {
  const t = useT();
  const { call } = useConsoleData();
  const email = user.email ?? '';
  const reset = useCommand(() => call('POST /admin/users/:id/reset-identity', { params: { id: user.id } }), {
    failure: 'users.resetIdentity.failed',
    success: () => t('users.resetIdentity.done', { email }),
    onDone: onClose,
  });
  return (
    <ActionDialog
      title={t('users.resetIdentity.action')}
      text={t('users.resetIdentity.confirm', { email })}
      submit={{ destructive: true, busy: reset.isPending, run: reset.mutate }}
      onClose={onClose}
    />
  );
}
