import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import { ActionBar } from '../../components/ActionBar.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { ReviewerSelect } from '../users/index.ts';
import { AssignMatchingButton } from './AssignMatchingButton.tsx';
import { AutoAssignButton } from './AutoAssignButton.tsx';
import { BulkRejectButton } from './BulkRejectButton.tsx';
import { type Assignment, useAssignment } from './useAssignment.ts';

type Action = 'assign' | 'reassign' | 'unassign' | 'auto' | 'matching' | 'reject';

/** One submission, or a number of them with the same cause. */
type LeftOut = { reason: string; submission_id?: string; count?: number };

/** The bulk actions of a list of submissions, and under them whatever the last one could not do. */
export function AssignmentBar({ actions }: { actions: Action[] }) {
  const t = useT();
  const { selectedIds: ids, isPending: loading, isPlaceholderData } = useListContext();
  const [reviewerId, setReviewerId] = useState<string>();
  const earshot = useBackend().has('earshot');
  const [leftOut, setLeftOut] = useState<LeftOut[]>([]);
  const { mutate: send, isPending } = useAssignment();
  const disabled = isPending || loading || isPlaceholderData;

  function mutate(job: Assignment) {
    setLeftOut([]);
    send(job, { onSuccess: ({ failed_assignments }) => setLeftOut(failed_assignments) });
  }
  const assign = () =>
    ids.length && reviewerId
      ? mutate({ kind: 'assign', ids, reviewerId })
      : toast.error(t('queue.selectToAssign'));
  const unassign = () =>
    ids.length ? mutate({ kind: 'unassign', ids }) : toast.error(t('queue.selectToUnassign'));

  function buttonFor(action: Action) {
    if (action === 'auto')
      return (
        <AutoAssignButton
          key={action}
          disabled={disabled}
          onAssign={(chosen) => mutate({ kind: 'auto', ids: chosen })}
        />
      );
    if (action === 'matching')
      return (
        earshot && (
          <AssignMatchingButton
            key={action}
            disabled={disabled}
            reviewerId={reviewerId}
            onDone={setLeftOut}
          />
        )
      );
    if (action === 'reject')
      return earshot && <BulkRejectButton key={action} disabled={disabled} onDone={setLeftOut} />;
    return (
      <Button
        key={action}
        variant="outlined"
        disabled={disabled}
        onClick={action === 'unassign' ? unassign : assign}
      >
        {t(`queue.${action}`)}
      </Button>
    );
  }

  return (
    <>
      <ActionBar>
        <ReviewerSelect value={reviewerId} onChange={setReviewerId} />
        {actions.map(buttonFor)}
      </ActionBar>
      {leftOut.length > 0 && (
        <Alert severity="warning" square onClose={() => setLeftOut([])} closeText={t('common.close')}>
          <AlertTitle>{t('queue.leftOut')}</AlertTitle>
          <Box component="ul" sx={{ m: 0, pl: 2 }}>
            {leftOut.map(({ submission_id, count, reason }) => (
              <li key={submission_id ?? reason}>
                {submission_id ? <ShortId id={submission_id} /> : `${count} ×`} {reason}
              </li>
            ))}
          </Box>
        </Alert>
      )}
    </>
  );
}
