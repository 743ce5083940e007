import { Stack } from '@mui/material';
import {
  DataTable,
  ReferenceInput,
  SelectInput,
  TextInput,
  useListContext,
  useRecordContext,
} from 'react-admin';
import type { Contributor } from '#contract/api/contributors';
import { Badge } from '../../components/Badge.tsx';
import { Name, NumberField, PercentField } from '../../components/fields/index.ts';
import { choicesOf, SelectFilterInput } from '../../components/inputs/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { MoneyField } from '../ledger/index.ts';
import { AddContributorButton } from './AddContributorButton.tsx';
import { ContributorLink } from './ContributorLink.tsx';
import { shownName } from './references.tsx';

const filters = [
  <TextInput source="q" type="search" label="contributors.search" alwaysOn />,
  <SelectFilterInput
    source="on_hold"
    label="contributors.standing.label"
    emptyText="contributors.standing.all"
    choices={choicesOf(['true', 'false'], 'contributors.standing')}
    alwaysOn
  />,
  <SelectFilterInput
    source="request"
    label="contributors.requests.label"
    emptyText="contributors.requests.all"
    choices={choicesOf(['any', 'payout_address', 'erasure'], 'contributors.requests')}
    alwaysOn
  />,
  <ReferenceInput
    source="invitation_id"
    reference="invitations"
    label="contributors.link.invitation"
    perPage={200}
  >
    <SelectInput
      label="contributors.link.invitation"
      optionText="name"
      translateChoice={false}
      helperText={false}
    />
  </ReferenceInput>,
];

export const ContributorList = () => (
  <RecordList
    title="contributors.title"
    subtitle="contributors.subtitle"
    filters={filters}
    actions={<AddContributorButton />}
    sort={{ field: 'name', order: 'ASC' }}
    pagination={<Pager />}
  >
    <RecordTable
      rowClick="edit"
      sortable={['name', 'submitted', 'approval_rate', 'balance']}
      failure={{ message: 'contributors.failed' }}
      empty={<NoContributors />}
    >
      <DataTable.Col source="name" label="contributors.name" field={NameAndStandingField} />
      <DataTable.Col source="submitted" label="contributors.submitted" align="right" field={NumberField} />
      <DataTable.Col source="unreviewed" label="contributors.unreviewed" align="right" field={NumberField} />
      <DataTable.Col
        source="approval_rate"
        label="contributors.approvalRate"
        align="right"
        field={PercentField}
      />
      <DataTable.Col source="total_made" label="contributors.totalMade" align="right" field={MoneyField} />
      <DataTable.Col source="balance" label="contributors.balance" align="right" field={MoneyField} />
    </RecordTable>
  </RecordList>
);

function NameAndStandingField() {
  const t = useT();
  const contributor = useRecordContext<Contributor>();
  if (!contributor) return null;
  return (
    <Stack direction="row" sx={{ gap: '4px 8px', alignItems: 'center', flexWrap: 'wrap' }}>
      <ContributorLink id={contributor.id} name={<Name>{shownName(contributor, t)}</Name>} />
      {contributor.on_hold && !contributor.erased_at && (
        <Badge tone="warning">{t('contributors.onHold')}</Badge>
      )}
      {contributor.requested_payout_address && (
        <Badge tone="info">{t('contributors.requests.payout_address')}</Badge>
      )}
      {contributor.erasure_requested_at && <Badge tone="error">{t('contributors.requests.erasure')}</Badge>}
    </Stack>
  );
}

function NoContributors() {
  const t = useT();
  return Object.keys(useListContext().filterValues).length ? (
    <EmptyState title={t('common.filters.noMatch')} />
  ) : (
    <EmptyState title={t('contributors.empty')} text={t('contributors.emptyHint')} />
  );
}
