import type { User } from '#contract/api/users';
import { SecretDialog } from '../../components/SecretDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** `make` asks for a link, and `dialog` shows it. */
export function useSignInLink({ id, email }: User) {
  const t = useT();
  const format = useFormat();
  const dataProvider = useConsoleData();
  const { mutate, data, reset } = useCommand(
    () => dataProvider.call('POST /admin/users/:id/sign-in-link', { params: { id } }),
    { failure: 'users.link.failed', refresh: false },
  );
  return {
    offered: useBackend().identity.provider !== 'firebase',
    make: () => mutate(),
    dialog: data && (
      <SecretDialog
        title={t('users.link.action')}
        text={t('users.link.text', { email: email ?? '', expires: format.dateTime(data.expires_at) })}
        secret={data.url}
        onClose={reset}
      />
    ),
  };
}
