import { Stack } from '@mui/material';
import { useEffect } from 'react';
import { Form, maxLength, SaveButton, TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Contributor } from '#contract/api/contributors';
import { Panel } from '../../components/Panel.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

type Details = Pick<Contributor, 'payout_address' | 'staff_notes'>;

const detailsOf = ({ payout_address, staff_notes }: Details): Details => ({ payout_address, staff_notes });

// A field that nobody is typing in follows the stored value.
const resetOptions = { keepDirtyValues: true };

export function ContributorForm({ contributor }: { contributor: Contributor }) {
  const t = useT();
  const { update } = useConsoleData();
  const stored = detailsOf(contributor);
  // The provider sends only what differs from `previousData`, so a save never writes back the other field.
  const save = useCommand(
    (data: object) =>
      update<Contributor>('contributors', { id: contributor.id, data, previousData: contributor }),
    { failure: 'contributors.details.failed', success: () => t('contributors.details.saved') },
  );
  const { email } = contributor;

  return (
    <Panel title={t('contributors.details.title')}>
      <Form
        noValidate
        disableInvalidFormNotification
        defaultValues={stored}
        resetOptions={resetOptions}
        onSubmit={save.submit}
      >
        <Stack sx={{ pt: 0.5, gap: 2, overflowWrap: 'anywhere', '& .ra-input': { my: 0 } }}>
          <TextInput
            source="payout_address"
            label="contributors.details.address"
            helperText={
              <>
                {email
                  ? t('contributors.details.addressDefault', { email })
                  : t('contributors.details.addressNeeded')}
              </>
            }
          />
          <TextInput
            source="staff_notes"
            label="contributors.details.notes"
            helperText={false}
            multiline
            minRows={3}
            validate={maxLength(4000)}
          />
          <SaveButton label="contributors.details.save" icon={<></>} sx={{ alignSelf: 'start' }} />
        </Stack>
        <ForgetEdits saved={save.data?.data} />
      </Form>
    </Panel>
  );
}

/** Once a save has worked, what was typed no longer counts as an edit. */
function ForgetEdits({ saved }: { saved?: Details }) {
  const { reset } = useFormContext();
  useEffect(() => {
    if (saved) reset(detailsOf(saved), { keepDirtyValues: false });
  }, [saved, reset]);
  return null;
}
