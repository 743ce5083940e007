import { Button } from '@mui/material';
import { useState } from 'react';
import { useListContext, useNotify, useReference } from 'react-admin';
import type { Reviewer } from '#contract/api/users';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import type { LeftOut } from '../../components/LeftOutAlert.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

interface Props {
  disabled?: boolean;
  /** Without a reviewer, pending submissions are shared among the available ones. */
  reviewerId?: string;
  /** This is called with what could not be assigned. */
  onDone: (leftOut: LeftOut[]) => void;
}

/** Assigns everything that matches the list's filters, on every page of it. */
export function AssignMatchingButton({ disabled, reviewerId, onDone }: Props) {
  const t = useT();
  const format = useFormat();
  const notify = useNotify();
  const { call } = useConsoleData();
  const { filter, filterValues, total = 0, onUnselectItems } = useListContext();
  const { referenceRecord: reviewer } = useReference<Reviewer>({
    reference: 'reviewers',
    id: reviewerId ?? '',
    options: { enabled: !!reviewerId },
  });
  const [asking, setAsking] = useState(false);
  const query = { ...filterValues, ...filter };
  const count = format.number(total);

  const { mutate, isPending } = useCommand(
    () => call('POST /submission/assign_matching', { query, body: { reviewer_id: reviewerId } }),
    {
      failure: 'queue.outcome.assign.failed',
      success: ({ assigned, failed }) =>
        (assigned > 0 || !failed.length) &&
        t('queue.outcome.assign.done', { count: format.number(assigned) }),
      onDone({ failed }) {
        const left = failed.reduce((sum, failure) => sum + failure.count, 0);
        if (left)
          notify(t('queue.outcome.assign.partial', { count: format.number(left) }), { type: 'error' });
        onDone(failed);
        onUnselectItems();
        setAsking(false);
      },
      onFailed: () => setAsking(false),
    },
  );

  const ask = () =>
    reviewerId || query.status === 'pending'
      ? setAsking(true)
      : notify('queue.matching.needsReviewer', { type: 'error' });

  return (
    <>
      <Button variant="outlined" disabled={disabled || isPending || !total} onClick={ask}>
        {t('queue.matching.button')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('queue.matching.title')}
          text={t(reviewerId ? 'queue.matching.toReviewer' : 'queue.matching.shared', {
            count,
            email: reviewer?.email ?? '',
          })}
          submit={{ label: t('queue.matching.confirm', { count }), busy: isPending, run: mutate }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
