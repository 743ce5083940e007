import { Button } from '@mui/material';
import { useState } from 'react';
import type { User } from '#contract/api/users';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useT } from '../../i18n/index.ts';
import { usePromotion } from './usePromotion.ts';

const failure = 'users.promote.failed';

export function PromoteButton({ user }: { user: User }) {
  const t = useT();
  const promote = usePromotion();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useCommand(() => promote(user, failure), { failure });
  // Someone without an email could never sign in.
  if (user.qa_reviewer_info || user.deleted_at || !user.email) return null;
  return (
    <>
      <Button size="small" disabled={isPending} onClick={() => setAsking(true)}>
        {t('users.promote.action')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('users.promote.action')}
          text={t('users.promote.confirm', { email: user.email })}
          submit={{
            run() {
              setAsking(false);
              mutate();
            },
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
