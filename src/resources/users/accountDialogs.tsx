import { useMutation } from '@tanstack/react-query';
import { required, SelectInput } from 'react-admin';
import { toast } from 'react-hot-toast';
import type { User } from '#contract/api/users';
import { roles } from '#contract/roles';
import { useConsoleAuth, useCurrentUser } from '../../authProvider/index.ts';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';
import { useRefreshPeople } from './useRefreshPeople.ts';
import { nameOf } from './useUserName.ts';

interface Props {
  user: User;
  onClose: () => void;
}

const choices = roles.map((id) => ({ id, name: `users.roles.${id}` }));

export function RoleDialog({ user, onClose }: Props) {
  const t = useT();
  const dataProvider = useConsoleData();
  const refresh = useRefreshPeople();
  const me = useCurrentUser();
  const { restore } = useConsoleAuth();

  async function save({ role }: User) {
    await dataProvider.call('PUT /admin/users/:id', { params: { id: user.id }, body: { role } });
    toast.success(t('users.changeRole.done', { role: t(`users.roles.${role}`) }));
    if (user.id === String(me.id)) await restore();
    await refresh();
  }

  return (
    <FormDialog<User>
      title={t('users.changeRole.title', { name: nameOf(user) })}
      values={user}
      failure="users.changeRole.failed"
      onSubmit={save}
      onClose={onClose}
    >
      <SelectInput
        source="role"
        label="users.role"
        helperText="users.changeRole.hint"
        choices={choices}
        validate={required()}
      />
    </FormDialog>
  );
}

export function ResetIdentityDialog({ user, onClose }: Props) {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const refresh = useRefreshPeople();
  const email = user.email ?? '';
  const { mutate, isPending } = useMutation({
    mutationFn: () => dataProvider.call('POST /admin/users/:id/reset-identity', { params: { id: user.id } }),
    onSuccess() {
      toast.success(t('users.resetIdentity.done', { email }));
      return refresh();
    },
    onError: (error) => toast.error(errorText(error, 'users.resetIdentity.failed')),
    onSettled: onClose,
  });
  return (
    <ActionDialog
      title={t('users.resetIdentity.action')}
      text={t('users.resetIdentity.confirm', { email })}
      submit={{ destructive: true, busy: isPending, run: mutate }}
      onClose={onClose}
    />
  );
}
