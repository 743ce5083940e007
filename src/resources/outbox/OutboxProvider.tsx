import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useConsoleAuth, useCurrentUser } from '../../authProvider/index.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { createEntryStore } from './entries.ts';
import { keepSending } from './keepSending.ts';
import { Outbox } from './Outbox.ts';
import { OutboxContext } from './useOutbox.ts';

/** Sends the signed-in user's outbox from whichever page is open. Mount it afresh for each user. */
export function OutboxProvider({ children }: { children: ReactNode }) {
  const user = useCurrentUser();
  const { tokenOf } = useConsoleAuth();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();

  const [outbox] = useState(
    () =>
      new Outbox(createEntryStore(localStorage, user.id), async ({ kind, id, submission_id, verdict }) => {
        const token = await tokenOf(user.id);
        if (kind === 'undo') await dataProvider.undoAs(token, id);
        else await dataProvider.reviewAs(token, submission_id, { ...verdict, id });
        for (const queryKey of [['submissions', 'getList'], ['reviews'], ['GET /review/undoable']])
          void queryClient.invalidateQueries({ queryKey });
      }),
  );
  useEffect(() => keepSending(outbox), [outbox]);

  return <OutboxContext value={outbox}>{children}</OutboxContext>;
}
