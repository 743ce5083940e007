import { DataTable, useRecordContext } from 'react-admin';
import type { ApiToken } from '#contract/api/auth';
import { BackButton } from '../../components/BackButton.tsx';
import { Badge } from '../../components/Badge.tsx';
import { DeleteRowButton } from '../../components/buttons/index.ts';
import { DateField, NameField, RelativeTimeField } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { CreateTokenButton } from './CreateTokenButton.tsx';

export const TokenList = () => (
  <RecordList
    title="tokens.title"
    subtitle="tokens.subtitle"
    back={<BackButton />}
    actions={<CreateTokenButton />}
  >
    <RecordTable empty={<EmptyState title={useT()('tokens.empty')} />}>
      <DataTable.Col source="name" label="forms.name" field={NameField} />
      <DataTable.Col source="scope" label="tokens.scope" field={ScopeField} />
      <DataTable.Col source="user.email" label="tokens.owner" field={NameField} />
      <DataTable.Col source="created_at" label="tokens.created" field={DateField} />
      <DataTable.Col source="last_used_at" label="tokens.lastUsed" field={LastUsedField} />
      <DataTable.Col label="common.actions" align="right">
        <DeleteRowButton words="tokens.revoke" />
      </DataTable.Col>
    </RecordTable>
  </RecordList>
);

function ScopeField() {
  const t = useT();
  const scope = useRecordContext<ApiToken>()?.scope;
  return scope && <Badge tone={scope === 'full' ? 'warning' : 'info'}>{t(`tokens.scopes.${scope}`)}</Badge>;
}

function LastUsedField() {
  const t = useT();
  return useRecordContext<ApiToken>()?.last_used_at ? (
    <RelativeTimeField source="last_used_at" />
  ) : (
    t('tokens.never')
  );
}
