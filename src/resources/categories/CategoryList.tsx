import { DataTable, ReferenceField, useRecordContext } from 'react-admin';
import type { Category } from '#contract/api/categories';
import { AddButton, ArchivableRowActions } from '../../components/buttons/index.ts';
import { ArchivedField, CountField, Name } from '../../components/fields/index.ts';
import { RecordList } from '../../components/list/RecordList.tsx';
import { recordingsLink } from '../../components/listLink.ts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { CategoryField, displayName } from './CategoryLabel.tsx';
import { MergeCategoryButton } from './MergeCategoryButton.tsx';
import { RateField } from './ParentRate.tsx';
import { TargetField } from './TargetField.tsx';

const recordingsOf = ({ id }: Category) => recordingsLink({ category_id: id, subcategories: false });

export const CategoryList = () => (
  <RecordList
    title="catalogue.categories.title"
    subtitle="catalogue.categories.subtitle"
    actions={<AddButton label="catalogue.categories.add" />}
    perPage={50}
  >
    <RecordTable rowClick="edit" empty={<EmptyState title={useT()('catalogue.categories.empty')} />}>
      <DataTable.Col source="name" label="forms.name" field={CategoryField} />
      <DataTable.Col source="parent_id" label="catalogue.categories.parent">
        <ReferenceField source="parent_id" reference="categories" link={false}>
          <DisplayNameField />
        </ReferenceField>
      </DataTable.Col>
      <DataTable.Col source="target" label="catalogue.categories.target" align="right" field={TargetField} />
      <DataTable.Col source="rate" label="catalogue.categories.rate" align="right" field={RateField} />
      <DataTable.Col label="catalogue.recordings" align="right">
        <CountField source="submission_count" link={recordingsOf} />
      </DataTable.Col>
      <DataTable.Col source="archived_at" label="submission.status" field={ArchivedField} />
      <DataTable.Col label="common.actions" align="right">
        <ArchivableRowActions>
          <MergeCategoryButton />
        </ArchivableRowActions>
      </DataTable.Col>
    </RecordTable>
  </RecordList>
);

const DisplayNameField = () => <Name>{displayName(useRecordContext<Category>()?.name, useT())}</Name>;
