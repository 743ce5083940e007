import { useMutation } from '@tanstack/react-query';
import { toast } from 'react-hot-toast';
import type { User } from '#contract/api/users';
import { useConsoleAuth } from '../../authProvider/index.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

export type ProfileChange = Partial<Pick<User, 'email' | 'name' | 'phone' | 'notifications'>>;

export function useSaveProfile() {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const { session, setUser } = useConsoleAuth();
  return useMutation({
    mutationFn: (body: ProfileChange) => dataProvider.call('PUT /users/me', { body }),
    // The account is updated from what was sent, because another server may not answer with it.
    onSuccess(_, change) {
      const { user } = session.get();
      if (user) setUser({ ...user, ...change });
      toast.success(t('settings.profile.saved'));
    },
    onError: (error) => toast.error(errorText(error, 'settings.profile.failed')),
  });
}
