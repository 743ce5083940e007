import { useNotify } from 'react-admin';
import type { User } from '#contract/api/users';
import { useCurrentUser } from '../../authProvider/index.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { type MessageKey, useErrorText, useT } from '../../i18n/index.ts';

const keptRoles = ['qa', 'qa_admin', 'admin'];

/** The steps of a command that makes an account a reviewer. One toast follows them. Resolves to whether it worked. */
export function usePromotion() {
  const t = useT();
  const notify = useNotify();
  const errorText = useErrorText();
  const { call } = useConsoleData();
  const me = useCurrentUser();

  return async (user: Pick<User, 'id' | 'email' | 'role'>, failure: MessageKey) => {
    const params = { id: user.id };
    const email = user.email ?? '';
    const id = `promote ${user.id}`;
    notify(t('users.promote.promoting', { email }), { id, loading: true });
    try {
      await call('POST /admin/users/:id/promote-to-reviewer', { params });
      // Another server's rows may carry no role, and nobody should demote themselves by this.
      if (!keptRoles.includes(user.role) && user.id !== String(me.id)) {
        notify('users.promote.updatingRole', { id, loading: true });
        await call('PUT /admin/users/:id', { params, body: { role: 'qa' } });
      }
      notify(t('users.promote.done', { email }), { id, type: 'success' });
      return true;
    } catch (error) {
      notify(errorText(error, failure), { id, type: 'error' });
      return false;
    }
  };
}
