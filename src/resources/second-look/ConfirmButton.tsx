import { Button } from '@mui/material';
import { useListContext, useRecordContext } from 'react-admin';
import type { DoubtedApproval } from '#contract/api/secondLook';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** Says that a doubted approval is right or, in the list of confirmed ones, takes that back. */
export function ConfirmButton() {
  const t = useT();
  const { call } = useConsoleData();
  const { id, category_id } = useRecordContext() as DoubtedApproval;
  const confirmed = !useListContext().filterValues.confirmed;
  const { mutate, isPending } = useCommand(
    () => call('PUT /admin/second_look/:id', { params: { id }, body: { confirmed, category_id } }),
    {
      failure: 'predictions.secondLook.failed',
      success: () => t(`predictions.secondLook.${confirmed ? 'done' : 'takenBack'}`),
    },
  );
  const words = confirmed ? 'confirm' : 'takeBack';
  return (
    <Button
      disabled={isPending}
      onClick={() => mutate()}
      aria-label={t(`predictions.secondLook.${words}One`, { id: id.slice(0, 8) })}
    >
      {t(`predictions.secondLook.${words}`)}
    </Button>
  );
}
