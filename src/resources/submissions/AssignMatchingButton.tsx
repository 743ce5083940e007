import { Button } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useGetList, useListContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import type { Reviewer } from '#contract/api/users';
import { limits } from '#contract/constants';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useFormat, useT } from '../../i18n/index.ts';

interface Props {
  disabled?: boolean;
  /** Without a reviewer, pending submissions are shared among the available ones. */
  reviewerId?: string;
  /** This is called with what could not be assigned. */
  onDone: (failed: { count: number; reason: string }[]) => void;
}

/** Assigns everything that matches the list's filters, on every page of it. */
export function AssignMatchingButton({ disabled, reviewerId, onDone }: Props) {
  const t = useT();
  const format = useFormat();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();
  const { filter, filterValues, total = 0, onUnselectItems } = useListContext();
  const reviewers = useGetList<Reviewer>('reviewers', {
    pagination: { page: 1, perPage: limits.pageRows },
  }).data;
  const [asking, setAsking] = useState(false);
  const query = { ...filterValues, ...filter };
  const count = format.number(total);

  const { mutate, isPending } = useMutation({
    mutationFn: () =>
      dataProvider.call('POST /submission/assign_matching', { query, body: { reviewer_id: reviewerId } }),
    onSuccess({ assigned, failed }) {
      const left = failed.reduce((sum, failure) => sum + failure.count, 0);
      if (assigned || !left)
        toast.success(t('queue.outcome.assign.done', { count: format.number(assigned) }));
      if (left) toast.error(t('queue.outcome.assign.partial', { count: format.number(left) }));
      onDone(failed);
      onUnselectItems();
    },
    onError: (error) => toast.error(errorText(error, 'queue.outcome.assign.failed')),
    // It works in batches, so even a failure may have assigned some.
    async onSettled() {
      setAsking(false);
      await Promise.all(
        ['submissions', 'reviewers'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })),
      );
    },
  });

  const ask = () =>
    reviewerId || query.status === 'pending'
      ? setAsking(true)
      : toast.error(t('queue.matching.needsReviewer'));
  const email = reviewers?.find(({ id }) => id === reviewerId)?.email ?? '';

  return (
    <>
      <Button variant="outlined" disabled={disabled || isPending || !total} onClick={ask}>
        {t('queue.matching.button')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('queue.matching.title')}
          text={t(reviewerId ? 'queue.matching.toReviewer' : 'queue.matching.shared', { count, email })}
          submit={{ label: t('queue.matching.confirm', { count }), busy: isPending, run: mutate }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
