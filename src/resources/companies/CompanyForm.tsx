import { TextInput } from 'react-admin';
import { validateName } from '../../components/inputs/index.ts';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';

const inputs = <TextInput source="name" label="forms.name" helperText={false} validate={validateName} />;

export const CompanyCreate = () => (
  <CreatePage title="catalogue.companies.add" uniqueField="name">
    {inputs}
  </CreatePage>
);

export const CompanyEdit = () => (
  <EditPage title="catalogue.companies.edit" uniqueField="name">
    {inputs}
  </EditPage>
);
