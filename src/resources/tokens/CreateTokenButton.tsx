import { useState } from 'react';
import { maxLength, required, SelectInput, TextInput, useListContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { type TokenScope, tokenScopes } from '#contract/roles';
import { AddButton } from '../../components/AddButton.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { SecretDialog } from '../../components/SecretDialog.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

interface Fields {
  name: string;
  scope: TokenScope;
}

const narrowest = { scope: 'upload' } as const;
const scopes = tokenScopes.map((id) => ({ id, name: `tokens.scopes.${id}` }));

export function CreateTokenButton() {
  const t = useT();
  const dataProvider = useConsoleData();
  const { refetch } = useListContext();
  const [asking, setAsking] = useState(false);
  const [secret, setSecret] = useState<string>();

  async function create(body: Fields) {
    setSecret((await dataProvider.call('POST /admin/tokens', { body })).token);
    void refetch();
  }

  return (
    <>
      <AddButton label="tokens.add" onClick={() => setAsking(true)} />
      {asking && (
        <FormDialog<Fields>
          title={t('tokens.add')}
          values={narrowest}
          submitLabel="tokens.create"
          failure="tokens.createFailed"
          onSubmit={create}
          onClose={() => setAsking(false)}
        >
          <TextInput
            source="name"
            label="forms.name"
            helperText="tokens.nameHint"
            validate={[required(), maxLength(100)]}
            sx={{ mb: 1.5 }}
          />
          <ScopeInput />
        </FormDialog>
      )}
      {secret && !asking && (
        <SecretDialog
          title={t('tokens.secretTitle')}
          text={t('tokens.secretText')}
          secret={secret}
          onClose={() => setSecret(undefined)}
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
      choices={scopes}
      validate={required()}
    />
  );
}
