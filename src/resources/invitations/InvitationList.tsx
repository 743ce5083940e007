import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { DataTable, useRecordContext } from 'react-admin';
import type { Invitation } from '#contract/api/invitations';
import { Badge } from '../../components/Badge.tsx';
import { DeleteRowButton } from '../../components/buttons/index.ts';
import { DateField, NameField } from '../../components/fields/index.ts';
import { embedded, RecordListBase } from '../../components/list/RecordListBase.tsx';
import { listLink } from '../../components/listLink.ts';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { CreateInvitationButton } from './CreateInvitationButton.tsx';
import { ShareDialog } from './ShareDialog.tsx';

export function InvitationList() {
  const t = useT();
  const empty = (
    <EmptyState
      title={t('contributorPage.invitations.empty')}
      text={t('contributorPage.invitations.emptyHint')}
    />
  );
  return (
    <RecordListBase resource="invitations" {...embedded}>
      <Stack
        direction="row"
        sx={{ p: 2.5, gap: 2, flexWrap: 'wrap', alignItems: 'center', borderTop: 1, borderColor: 'divider' }}
      >
        <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 320px' }}>
          {t('contributorPage.notices.wanted')}{' '}
          <TextLink to="/categories">{t('shell.menu.categories')}</TextLink>
        </Typography>
        <CreateInvitationButton />
      </Stack>
      <RecordTable failure={{ message: 'contributorPage.invitations.failed' }} empty={empty}>
        <DataTable.Col source="name" label="forms.name" field={NameField} />
        <DataTable.Col source="state" label="submission.status" field={StateField} />
        <DataTable.Col source="joined" label="contributorPage.invitations.joined" field={JoinedField} />
        <DataTable.Col source="ends_at" label="contributorPage.invitations.endsAt" field={DateField} />
        <DataTable.Col label="common.actions" align="right" field={Actions} />
      </RecordTable>
      <Pager steps="adjacent" hideSinglePage />
    </RecordListBase>
  );
}

function StateField() {
  const t = useT();
  const state = useRecordContext<Invitation>()?.state;
  const tone = state === 'open' ? 'success' : 'neutral';
  return state && <Badge tone={tone}>{t(`contributorPage.invitations.states.${state}`)}</Badge>;
}

function JoinedField() {
  const t = useT();
  const format = useFormat();
  const invitation = useRecordContext<Invitation>();
  if (!invitation) return null;
  const { id, joined, max_people } = invitation;
  const text = t('contributorPage.invitations.joinedValue', {
    joined: format.number(joined),
    max: format.number(max_people),
  });
  return joined ? (
    <TextLink to={listLink('/admin/contributors', { invitation_id: id })}>{text}</TextLink>
  ) : (
    text
  );
}

function Actions() {
  const t = useT();
  const invitation = useRecordContext<Invitation>();
  const [sharing, setSharing] = useState(false);
  if (invitation?.state !== 'open') return null;
  return (
    <Stack direction="row" sx={{ display: 'inline-flex', gap: 1, alignItems: 'center' }}>
      <Button size="small" onClick={() => setSharing(true)}>
        {t('contributorPage.invitations.share')}
      </Button>
      <DeleteRowButton words="contributorPage.invitations.revoke" />
      {sharing && <ShareDialog invitation={invitation} onClose={() => setSharing(false)} />}
    </Stack>
  );
}
