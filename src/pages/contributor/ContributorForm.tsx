import { Button, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import type { Contributor } from '#contract/api/contributors';
import { Panel } from '../../components/Panel.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

type Field = 'payout_address' | 'staff_notes';

export function ContributorForm({ contributor }: { contributor: Contributor }) {
  const t = useT();
  const { call } = useConsoleData();
  // Only what was typed is sent, so that a save does not undo someone else's change to the other field.
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const changes = Object.entries(typed).filter(
    ([name, value]) => value.trim() !== (contributor[name as Field] ?? ''),
  );
  const save = useCommand(
    () =>
      call('PUT /admin/contributors/:id', {
        params: { id: contributor.id },
        body: Object.fromEntries(changes),
      }),
    {
      failure: 'contributors.details.failed',
      success: () => t('contributors.details.saved'),
    },
  );
  const field = (name: Field) => ({
    value: typed[name] ?? contributor[name] ?? '',
    onChange: (event: { target: { value: string } }) => setTyped({ ...typed, [name]: event.target.value }),
  });
  const { email } = contributor;

  return (
    <Panel title={t('contributors.details.title')}>
      <Stack
        component="form"
        spacing={2}
        sx={{ pt: 0.5 }}
        onSubmit={(event) => (event.preventDefault(), save.mutate())}
      >
        <TextField
          label={t('contributors.details.address')}
          helperText={
            email
              ? t('contributors.details.addressDefault', { email })
              : t('contributors.details.addressNeeded')
          }
          sx={{ overflowWrap: 'anywhere' }}
          {...field('payout_address')}
        />
        <TextField multiline minRows={3} label={t('contributors.details.notes')} {...field('staff_notes')} />
        <Button
          type="submit"
          variant="contained"
          disabled={!changes.length || save.isPending}
          sx={{ alignSelf: 'start' }}
        >
          {t('contributors.details.save')}
        </Button>
      </Stack>
    </Panel>
  );
}
