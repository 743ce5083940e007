import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { addDays, lightFormat } from 'date-fns';
import { useState } from 'react';
import { DateInput, maxValue, minValue, NumberInput, required, TextInput } from 'react-admin';
import type { NewInvitation } from '#contract/api/invitations';
import { contributionLimits } from '#contract/contributing';
import { FormDialog } from '../../components/FormDialog.tsx';
import { validateName, wholeNumber } from '../../components/inputs/index.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { ShareDialog } from './ShareDialog.tsx';

const validatePeople = [required(), wholeNumber, minValue(1), maxValue(contributionLimits.invitationPeople)];
const suggestion = () => ({ max_people: 50, ends_at: lightFormat(addDays(new Date(), 30), 'yyyy-MM-dd') });

export function CreateInvitationButton() {
  const t = useT();
  const { call } = useConsoleData();
  const [values, setValues] = useState<Partial<NewInvitation>>();
  const create = useCommand((body: NewInvitation) => call('POST /admin/invitations', { body }), {
    failure: 'contributorPage.invitations.createFailed',
    onDone: () => setValues(undefined),
  });
  return (
    <>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setValues(suggestion())}>
        {t('contributorPage.invitations.add')}
      </Button>
      {values && (
        <FormDialog<NewInvitation>
          title={t('contributorPage.invitations.add')}
          values={values}
          command={create}
          submit={{ label: t('contributorPage.invitations.create') }}
          onClose={() => setValues(undefined)}
        >
          <TextInput
            source="name"
            label="forms.name"
            helperText="contributorPage.invitations.nameHint"
            validate={validateName}
          />
          <NumberInput
            source="max_people"
            label="contributorPage.invitations.maxPeople"
            helperText={false}
            min={1}
            validate={validatePeople}
          />
          <DateInput
            source="ends_at"
            label="contributorPage.invitations.endsAt"
            helperText={false}
            validate={required()}
          />
        </FormDialog>
      )}
      {create.data && <ShareDialog invitation={create.data} onClose={create.reset} />}
    </>
  );
}
