import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Form, useListContext, useNotify } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { type LeftOut, LeftOutAlert } from '../../components/LeftOutAlert.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { ReviewerInput } from '../users/index.ts';
import { AssignMatchingButton } from './AssignMatchingButton.tsx';
import { AutoAssignButton } from './AutoAssignButton.tsx';
import { useAssignment } from './useAssignment.ts';

interface Props {
  actions: readonly ('assign' | 'reassign' | 'unassign' | 'auto' | 'matching')[];
  /** More bulk actions. */
  children?: ReactNode;
}

/** The bulk actions that give recordings to reviewers, and under them whatever the last one could not do. */
export const AssignmentActions = (props: Props) => (
  <Form>
    <ReviewerInput source="reviewer_id" />
    <Buttons {...props} />
  </Form>
);

function Buttons({ actions, children }: Props) {
  const t = useT();
  const notify = useNotify();
  const earshot = useBackend().has('earshot');
  const { selectedIds: ids, isPending: loading, isPlaceholderData } = useListContext();
  const reviewerId: string | undefined = useWatch({ name: 'reviewer_id' }) || undefined;
  const [leftOut, setLeftOut] = useState<LeftOut[]>([]);
  const { mutate, isPending } = useAssignment(setLeftOut);
  const disabled = isPending || loading || isPlaceholderData;

  const assign = () =>
    ids.length && reviewerId
      ? mutate({ kind: 'assign', ids, reviewerId })
      : notify('queue.selectToAssign', { type: 'error' });
  const unassign = () =>
    ids.length ? mutate({ kind: 'unassign', ids }) : notify('queue.selectToUnassign', { type: 'error' });
  const button = (action: 'assign' | 'reassign' | 'unassign', onClick: () => void) =>
    actions.includes(action) && (
      <Button variant="outlined" disabled={disabled} onClick={onClick}>
        {t(`queue.${action}`)}
      </Button>
    );

  return (
    <>
      {button('assign', assign)}
      {button('reassign', assign)}
      {earshot && actions.includes('matching') && (
        <AssignMatchingButton disabled={disabled} reviewerId={reviewerId} onDone={setLeftOut} />
      )}
      {button('unassign', unassign)}
      {actions.includes('auto') && (
        <AutoAssignButton disabled={disabled} onAssign={(chosen) => mutate({ kind: 'auto', ids: chosen })} />
      )}
      {children}
      <LeftOutAlert leftOut={leftOut} onClose={() => setLeftOut([])} />
    </>
  );
}
