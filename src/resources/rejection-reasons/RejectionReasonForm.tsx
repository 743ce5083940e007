import { TextInput } from 'react-admin';
import { validateName } from '../../components/inputs/index.ts';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';

const inputs = (
  <TextInput
    source="name"
    label="forms.name"
    helperText="rejectionReasons.nameHint"
    validate={validateName}
  />
);

export const RejectionReasonCreate = () => <CreatePage title="rejectionReasons.add">{inputs}</CreatePage>;

export const RejectionReasonEdit = () => <EditPage title="rejectionReasons.edit">{inputs}</EditPage>;
