import ReleaseIcon from '@mui/icons-material/Inventory2Outlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CreateDialog, type CreateProps } from './CreateDialog.tsx';

export function CreateReleaseButton({
  variant = 'outlined',
  ...props
}: CreateProps & { variant?: 'outlined' | 'contained' }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  if (!useBackend().has('releases')) return null;
  return (
    <>
      <Button variant={variant} startIcon={<ReleaseIcon />} onClick={() => setOpen(true)}>
        {t(props.retry ? 'releases.create.again' : 'releases.create.button')}
      </Button>
      {open && <CreateDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
