import CorrectIcon from '@mui/icons-material/EditOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { CanAccess, useListContext, useNotify } from 'react-admin';
import type { BulkAction } from '#contract/constants';
import { MenuButton } from '../../components/buttons/index.ts';
import { useT } from '../../i18n/index.ts';
import { CorrectionDialog, type Rows } from './CorrectionDialog.tsx';

interface Props {
  actions: BulkAction[];
  /** The id of the category that a move starts with. */
  moveTo?: string;
}

/** Offers the bulk actions that put recordings right. */
export function CorrectionMenu({ actions, moveTo, ...rows }: Props & Rows) {
  const [action, setAction] = useState<BulkAction>();
  return (
    <CanAccess resource="submissions" action="edit">
      <MenuButton
        label="corrections.menu"
        icon={<CorrectIcon />}
        disabled={!rows.ids.length && !rows.matching?.total}
        items={actions.map((each) => ({
          label: `corrections.${each}.action`,
          onClick: () => setAction(each),
        }))}
      />
      {action && (
        <CorrectionDialog action={action} rows={rows} moveTo={moveTo} onClose={() => setAction(undefined)} />
      )}
    </CanAccess>
  );
}

/** The ticked rows of the surrounding list of recordings, and all that match its filter. */
function useListRows(): Rows {
  const { selectedIds, filter, filterValues, total = 0, isPlaceholderData } = useListContext();
  // While a new filter loads, the total is still that of the one before.
  return {
    ids: selectedIds,
    matching: { filter: { ...filterValues, ...filter }, total: isPlaceholderData ? 0 : total },
  };
}

export const ListCorrectionMenu = (props: Props) => <CorrectionMenu {...props} {...useListRows()} />;

export function RejectSelectedButton() {
  const t = useT();
  const notify = useNotify();
  const rows = useListRows();
  const [open, setOpen] = useState(false);
  const ask = () => (rows.ids.length ? setOpen(true) : notify('queue.reject.none', { type: 'error' }));
  return (
    <>
      <Button variant="outlined" color="error" onClick={ask}>
        {t('queue.reject.button')}
      </Button>
      {open && <CorrectionDialog action="reject" rows={rows} onClose={() => setOpen(false)} />}
    </>
  );
}
