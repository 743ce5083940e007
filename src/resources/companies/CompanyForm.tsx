import { BooleanInput, FormDataConsumer, TextInput } from 'react-admin';
import { validateName } from '../../components/inputs/index.ts';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';
import { RateInput } from '../categories/index.ts';

const inputs = (
  <>
    <TextInput source="name" label="forms.name" helperText={false} validate={validateName} />
    <BooleanInput
      source="paid_by_invoice"
      label="catalogue.companies.invoice"
      helperText="catalogue.companies.invoiceHint"
    />
    <FormDataConsumer>
      {({ formData }) => formData.paid_by_invoice && <RateInput hint="catalogue.companies.rateHint" />}
    </FormDataConsumer>
  </>
);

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
