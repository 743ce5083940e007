import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState } from 'react';
import { required, SelectInput, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { type TokenScope, tokenScopes } from '#contract/roles';
import { FormDialog } from '../../components/FormDialog.tsx';
import { choicesOf, validateName } from '../../components/inputs/index.ts';
import { SecretDialog } from '../../components/SecretDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

interface Fields {
  name: string;
  scope: TokenScope;
}

const narrowest = { scope: 'upload' } as const;

export function CreateTokenButton() {
  const t = useT();
  const { call } = useConsoleData();
  const [asking, setAsking] = useState(false);
  const create = useCommand((body: Fields) => call('POST /admin/tokens', { body }), {
    failure: 'tokens.createFailed',
    onDone: () => setAsking(false),
  });

  return (
    <>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setAsking(true)}>
        {t('tokens.add')}
      </Button>
      {asking && (
        <FormDialog<Fields>
          title={t('tokens.add')}
          values={narrowest}
          command={create}
          submit={{ label: t('tokens.create') }}
          onClose={() => setAsking(false)}
        >
          <TextInput source="name" label="forms.name" helperText="tokens.nameHint" validate={validateName} />
          <ScopeInput />
        </FormDialog>
      )}
      {create.data && (
        <SecretDialog
          title={t('tokens.secretTitle')}
          text={t('tokens.secretText')}
          secret={create.data.token}
          onClose={create.reset}
        />
      )}
    </>
  );
}

function ScopeInput() {
  const { scope = narrowest.scope } = useWatch<Fields>();
  return (
    <SelectInput
      source="scope"
      label="tokens.scope"
      helperText={`tokens.hints.${scope}`}
      choices={choicesOf(tokenScopes, 'tokens.scopes')}
      validate={required()}
    />
  );
}
