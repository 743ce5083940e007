import { toast } from 'react-hot-toast';
import type { User } from '#contract/api/users';
import { useCurrentUser } from '../../authProvider/index.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { type MessageKey, useErrorText, useT } from '../../i18n/index.ts';
import { useRefreshPeople } from './useRefreshPeople.ts';

const keptRoles = ['qa', 'qa_admin', 'admin'];

/** Makes an account a reviewer and says how it goes. Resolves to whether it worked. */
export function usePromotion() {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const refresh = useRefreshPeople();
  const me = useCurrentUser();

  return async (user: Pick<User, 'id' | 'email' | 'role'>, failure: MessageKey) => {
    const params = { id: user.id };
    const email = user.email ?? '';
    const id = toast.loading(t('users.promote.promoting', { email }));
    try {
      await dataProvider.call('POST /admin/users/:id/promote-to-reviewer', { params });
      // Another server's rows may carry no role, and nobody should demote themselves by this.
      if (!keptRoles.includes(user.role) && user.id !== String(me.id)) {
        toast.loading(t('users.promote.updatingRole'), { id });
        await dataProvider.call('PUT /admin/users/:id', { params, body: { role: 'qa' } });
      }
      toast.success(t('users.promote.done', { email }));
      return true;
    } catch (error) {
      toast.error(errorText(error, failure));
      return false;
    } finally {
      toast.remove(id);
      await refresh();
    }
  };
}
