import type { User } from '#contract/api/users';
import { useConsoleAuth } from '../../authProvider/index.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

export type ProfileChange = Partial<Pick<User, 'email' | 'name' | 'phone' | 'notifications'>>;

export function useSaveProfile() {
  const t = useT();
  const { call } = useConsoleData();
  const { session, setUser } = useConsoleAuth();
  return useCommand((body: ProfileChange) => call('PUT /users/me', { body }), {
    failure: 'settings.profile.failed',
    success: () => t('settings.profile.saved'),
    refresh: false,
    // The account is updated from what was sent, because another server may not answer with it.
    onDone(_, change) {
      const { user } = session.get();
      if (user) setUser({ ...user, ...change });
    },
  });
}
