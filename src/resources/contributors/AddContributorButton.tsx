import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState } from 'react';
import { maxLength, TextInput, useRedirect } from 'react-admin';
import { FormDialog } from '../../components/FormDialog.tsx';
import { notBlank } from '../../components/inputs/index.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const validate = [notBlank(), maxLength(254)];

export function AddContributorButton() {
  const t = useT();
  const redirect = useRedirect();
  const { call } = useConsoleData();
  const [asking, setAsking] = useState(false);
  const add = useCommand((body: { contributor: string }) => call('POST /admin/contributors', { body }), {
    failure: 'contributors.add.failed',
    onDone: ({ id }) => redirect('edit', 'contributors', id),
  });
  return (
    <>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setAsking(true)}>
        {t('contributors.add.button')}
      </Button>
      {asking && (
        <FormDialog
          title={t('contributors.add.button')}
          text={t('contributors.add.text')}
          command={add}
          submit={{ label: t('contributors.add.submit') }}
          onClose={() => setAsking(false)}
        >
          <TextInput
            source="contributor"
            label="contributors.add.label"
            helperText="contributors.add.hint"
            validate={validate}
          />
        </FormDialog>
      )}
    </>
  );
}
