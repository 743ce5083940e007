import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useListContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

export type Assignment =
  { kind: 'assign'; ids: string[]; reviewerId: string } | { kind: 'unassign' | 'auto'; ids: string[] };

/** Sends an assignment for the surrounding list, says how it went, and refreshes what it changed. */
export function useAssignment() {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();
  const { refreshDelayMs } = useBackend();
  const { onUnselectItems } = useListContext();

  return useMutation({
    mutationFn: (job: Assignment) =>
      job.kind === 'auto'
        ? dataProvider.autoAssign(job.ids)
        : dataProvider.assign(job.ids, job.kind === 'assign' ? job.reviewerId : null),
    // It stays pending until the rows are fresh, so that a second click cannot act on the old ones.
    async onSuccess({ successful_ids: done, failed_assignments: failed }, { kind }) {
      if (done.length) toast.success(t(`queue.outcome.${kind}.done`, { count: done.length }));
      if (failed.length) toast.error(t(`queue.outcome.${kind}.partial`, { count: failed.length }));
      onUnselectItems();
      await new Promise((resolve) => setTimeout(resolve, refreshDelayMs));
      await Promise.all(
        ['submissions', 'reviewers'].map((resource) =>
          queryClient.invalidateQueries({ queryKey: [resource] }),
        ),
      );
    },
    onError: (error, { kind }) => toast.error(errorText(error, `queue.outcome.${kind}.failed`)),
  });
}
