import SpotCheckIcon from '@mui/icons-material/FactCheckOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { StartDialog } from './StartDialog.tsx';

/** Starts a spot check of the undecided recordings that match the surrounding list's filter. */
export function StartSpotCheckButton() {
  const t = useT();
  const { filter, filterValues } = useListContext();
  const [open, setOpen] = useState(false);
  if (!useBackend().has('spot_checks')) return null;
  return (
    <>
      <Button variant="outlined" startIcon={<SpotCheckIcon />} onClick={() => setOpen(true)}>
        {t('spotChecks.start.button')}
      </Button>
      {open && <StartDialog filter={{ ...filterValues, ...filter }} onClose={() => setOpen(false)} />}
    </>
  );
}
