import { Card } from '@mui/material';
import { DataTable } from 'react-admin';
import type { ApiToken } from '#contract/api/auth';
import { BackButton } from '../../components/BackButton.tsx';
import { Badge } from '../../components/Badge.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { DeleteRowButton } from '../../components/rowActions.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CreateTokenButton } from './CreateTokenButton.tsx';

const Col = DataTable.Col<ApiToken>;

export function TokenList() {
  const t = useT();
  const format = useFormat();
  return (
    <RecordList resource="tokens">
      <PageHeader title={t('tokens.title')} subtitle={t('tokens.subtitle')} back={<BackButton />}>
        <ExportCsvButton />
        <CreateTokenButton />
      </PageHeader>
      <Card sx={{ '& > :first-of-type': { borderTop: 0 } }}>
        <RecordTable<ApiToken>
          failure={{ message: 'common.loadFailed' }}
          empty={<EmptyState title={t('tokens.empty')} />}
        >
          <Col label="forms.name" source="name" disableSort sx={{ overflowWrap: 'anywhere' }} />
          <Col
            label="tokens.scope"
            render={({ scope }) => (
              <Badge tone={scope === 'full' ? 'warning' : 'info'}>{t(`tokens.scopes.${scope}`)}</Badge>
            )}
          />
          <Col label="tokens.owner" source="user.email" disableSort sx={{ overflowWrap: 'anywhere' }} />
          <Col label="tokens.created" render={({ created_at }) => format.date(created_at)} />
          <Col
            label="tokens.lastUsed"
            render={({ last_used_at: at }) => (at ? format.relative(at) : t('tokens.never'))}
          />
          <Col
            label="common.actions"
            align="right"
            render={(row) => <DeleteRowButton row={row} words="tokens.revoke" />}
          />
        </RecordTable>
        <Pager hideSinglePage />
      </Card>
    </RecordList>
  );
}
