import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { CanAccess, useRedirect, useResourceContext } from 'react-admin';
import { type MessageKey, useT } from '../../i18n/index.ts';

/** Opens the resource's create view. react-admin's CreateButton would float over the rows on a phone. */
export function AddButton({ label }: { label: MessageKey }) {
  const t = useT();
  const redirect = useRedirect();
  const resource = useResourceContext();
  return (
    <CanAccess action="create">
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => redirect('create', resource)}>
        {t(label)}
      </Button>
    </CanAccess>
  );
}
