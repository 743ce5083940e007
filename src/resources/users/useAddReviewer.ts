import { useCommand } from '../../components/useCommand.ts';
import { statusOf, useConsoleData } from '../../dataProvider/index.ts';
import { MessageError, useT } from '../../i18n/index.ts';
import { usePromotion } from './usePromotion.ts';

/** Makes a reviewer of an email, with a new account or the one it has. */
export function useAddReviewer(onAdded: () => void) {
  const t = useT();
  const dataProvider = useConsoleData();
  const promote = usePromotion();

  async function promoteExisting(email: string) {
    const user = await dataProvider.findUser(email).catch((error: Error) => {
      throw error.message ? error : new MessageError('reviewers.add.lookUpFailed');
    });
    if (!user) throw new MessageError('reviewers.add.promoteFailed');
    // A deactivated reviewer is not in the list, so the server's refusal explains more.
    if (user.qa_reviewer_info && !user.deleted_at) throw new Error(t('reviewers.add.already', { email }));
    return promote(user, 'reviewers.add.promoteFailed');
  }

  async function add(email: string) {
    let id;
    try {
      ({ id } = await dataProvider.call('POST /admin/users', { body: { email, role: 'qa' } }));
    } catch (error) {
      if (statusOf(error) === 409) return promoteExisting(email);
      throw error;
    }
    if (!id) throw new MessageError('reviewers.add.noId');
    return promote({ id, email, role: 'qa' }, 'reviewers.add.failed');
  }

  return useCommand(add, { failure: 'reviewers.add.failed', onDone: (added) => added && onAdded() });
}
