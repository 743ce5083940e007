import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useConsoleAuth, useCurrentUser } from '../../authProvider/index.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { createEntryStore } from './entries.ts';
import { keepSending } from './keepSending.ts';
import { Outbox } from './Outbox.ts';
import { standingInstead } from './standingInstead.ts';
import { OutboxContext } from './useOutbox.ts';

/** Sends the signed-in user's outbox from whichever page is open. Mount it afresh for each user. */
export function OutboxProvider({ children }: { children: ReactNode }) {
  const user = useCurrentUser();
  const { tokenOf } = useConsoleAuth();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();

  const [outbox] = useState(
    () =>
      new Outbox(createEntryStore(localStorage, user.id), async (entry) => {
        const { kind, id, submission_id, verdict } = entry;
        const token = await tokenOf(user.id);
        const stored = await (kind === 'undo'
          ? dataProvider.undoAs(token, id)
          : dataProvider.reviewAs(token, submission_id, { ...verdict, id }));
        for (const queryKey of [['submissions', 'getList'], ['reviews'], ['GET /review/undoable']])
          void queryClient.invalidateQueries({ queryKey });
        return kind === 'decide' ? standingInstead(entry, stored) : undefined;
      }),
  );
  useEffect(() => keepSending(outbox), [outbox]);

  return <OutboxContext value={outbox}>{children}</OutboxContext>;
}
