import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { CanAccess, LinkBase, useCreatePath, useResourceContext } from 'react-admin';
import { type MessageKey, useT } from '../../i18n/index.ts';

/** Opens the resource's create view. react-admin's CreateButton would float over the rows on a phone. */
export function AddButton({ label }: { label: MessageKey }) {
  const t = useT();
  const to = useCreatePath()({ resource: useResourceContext(), type: 'create' });
  return (
    <CanAccess action="create">
      <Button variant="contained" startIcon={<AddIcon />} component={LinkBase} to={to}>
        {t(label)}
      </Button>
    </CanAccess>
  );
}
