import { useListContext, useNotify } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import type { LeftOut } from '../../components/LeftOutAlert.tsx';
import { useSelectedRecords } from '../../components/list/selection.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

type Assignment =
  { kind: 'assign'; ids: string[]; reviewerId: string } | { kind: 'unassign' | 'auto'; ids: string[] };

/** Sends an assignment for the surrounding list. `onLeftOut` is given what it could not do. */
export function useAssignment(onLeftOut: (leftOut: LeftOut[]) => void) {
  const t = useT();
  const notify = useNotify();
  const { assign, autoAssign } = useConsoleData();
  const { refreshDelayMs } = useBackend();
  const { onUnselectItems } = useListContext();
  const shownAsPending = useSelectedRecords<Submission>().flatMap(({ id, status }) =>
    status === 'pending' ? id : [],
  );

  function send(job: Assignment) {
    onLeftOut([]);
    if (job.kind === 'assign') return assign(job.ids, job.reviewerId, shownAsPending);
    return job.kind === 'auto' ? autoAssign(job.ids) : assign(job.ids, null);
  }

  return useCommand(send, {
    failure: ({ kind }) => `queue.outcome.${kind}.failed`,
    success: ({ successful_ids: { length: count } }, { kind }) =>
      count > 0 && t(`queue.outcome.${kind}.done`, { count }),
    async onDone({ failed_assignments: failed }, { kind }) {
      if (failed.length)
        notify(t(`queue.outcome.${kind}.partial`, { count: failed.length }), { type: 'error' });
      onLeftOut(failed);
      onUnselectItems();
      await new Promise((resolve) => setTimeout(resolve, refreshDelayMs));
    },
  });
}
