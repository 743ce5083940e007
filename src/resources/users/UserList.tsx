import { Card } from '@mui/material';
import { useListContext } from 'react-admin';
import { roles } from '#contract/roles';
import { ActionBar } from '../../components/ActionBar.tsx';
import { BackButton } from '../../components/BackButton.tsx';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { FilterBar, ListDateFilter, useListFilter } from '../../components/listFilters.tsx';
import { ListTextFilter } from '../../components/ListTextFilter.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { useT } from '../../i18n/index.ts';
import { CategorySelect } from '../categories/index.ts';
import { ActivationButton } from './ActivationButton.tsx';
import { UserTable } from './UserTable.tsx';

export function UserList() {
  const t = useT();
  return (
    <RecordList resource="users">
      <PageHeader
        title={t('users.accounts.title')}
        subtitle={t('users.accounts.subtitle')}
        back={<BackButton />}
      >
        <ExportCsvButton />
      </PageHeader>
      <Card>
        <UserFilters />
        <BulkActions />
        <UserTable />
        <Pager steps="numbered" />
      </Card>
    </RecordList>
  );
}

function UserFilters() {
  const t = useT();
  const select = { none: t('users.accounts.all'), sx: { flex: '1 1 140px', maxWidth: { sm: 190 } } };
  return (
    <FilterBar>
      <ListDateFilter presetsOnly />
      <ListTextFilter name="name" label={t('users.name')} />
      <ChoiceSelect
        label={t('users.role')}
        choices={roles.map((id) => ({ id, name: t(`users.roles.${id}`) }))}
        {...select}
        {...useListFilter('role')}
      />
      <CategorySelect {...select} {...useListFilter('category')} />
    </FilterBar>
  );
}

function BulkActions() {
  const { selectedIds, onSelect } = useListContext();
  return (
    <ActionBar>
      {(['activate', 'deactivate'] as const).map((action) => (
        <ActivationButton
          key={action}
          action={action}
          label="selected"
          variant="outlined"
          ids={selectedIds}
          onDone={onSelect}
        />
      ))}
    </ActionBar>
  );
}
