import { TextInput, useRecordContext } from 'react-admin';
import type { Reason } from '#contract/api/reasons';
import { rejectionReasons as builtIn } from '#contract/constants';
import { validateName } from '../../components/inputs/index.ts';
import { CreatePage, EditPage } from '../../components/recordPages.tsx';
import { useT } from '../../i18n/index.ts';
import { reasonLabel } from './reasonLabel.ts';

export const RejectionReasonCreate = () => (
  <CreatePage title="rejectionReasons.add" uniqueField="name">
    <NameInput />
  </CreatePage>
);

export const RejectionReasonEdit = () => (
  <EditPage title="rejectionReasons.edit" uniqueField="name">
    <NameInput />
  </EditPage>
);

function NameInput() {
  const t = useT();
  const fixed = useRecordContext<Reason>()?.built_in;
  // The server knows only the English names of the built-in reasons.
  const notBuiltIn = (name: string) =>
    builtIn.some((reason) => reasonLabel(reason, t).toLowerCase() === name.trim().toLowerCase())
      ? 'rejectionReasons.isBuiltIn'
      : undefined;
  return (
    <TextInput
      source="name"
      label="forms.name"
      helperText={fixed ? 'rejectionReasons.isBuiltIn' : 'rejectionReasons.nameHint'}
      readOnly={fixed}
      validate={[...validateName, notBuiltIn]}
    />
  );
}
