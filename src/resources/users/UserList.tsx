import { TextInput, useListContext } from 'react-admin';
import { roles } from '#contract/roles';
import { BackButton } from '../../components/BackButton.tsx';
import { choicesOf, DateRangeInput, SelectFilterInput } from '../../components/inputs/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { Pager } from '../../components/Pager.tsx';
import { CategoryFilterInput } from '../categories/index.ts';
import { ActivationButton } from './ActivationButton.tsx';
import { UserTable } from './UserTable.tsx';

const filters = [
  <DateRangeInput source="date_filter" presetsOnly alwaysOn />,
  <TextInput source="name" type="search" label="users.name" alwaysOn />,
  <SelectFilterInput
    source="role"
    label="users.role"
    emptyText="users.accounts.all"
    choices={choicesOf(roles, 'users.roles')}
    alwaysOn
  />,
  <CategoryFilterInput source="category" emptyText="users.accounts.all" alwaysOn />,
];

export const UserList = () => (
  <RecordList
    title="users.accounts.title"
    subtitle="users.accounts.subtitle"
    back={<BackButton />}
    filters={filters}
    pagination={<Pager steps="numbered" />}
  >
    <UserTable bulkActionButtons={<UserBulkActions />} />
  </RecordList>
);

function UserBulkActions() {
  const { selectedIds, onSelect } = useListContext();
  return (['activate', 'deactivate'] as const).map((action) => (
    <ActivationButton
      key={action}
      action={action}
      label="selected"
      variant="outlined"
      ids={selectedIds}
      onDone={onSelect}
    />
  ));
}
