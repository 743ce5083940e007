import { maxLength, required, TextInput } from 'react-admin';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';

const inputs = (
  <TextInput source="name" label="forms.name" helperText={false} validate={[required(), maxLength(100)]} />
);

export const CompanyCreate = () => <CreatePage title="catalogue.companies.add">{inputs}</CreatePage>;

export const CompanyEdit = () => <EditPage title="catalogue.companies.edit">{inputs}</EditPage>;
