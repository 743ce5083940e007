import { Button, Stack } from '@mui/material';
import { Form, maxLength, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { User } from '#contract/api/users';
import { useCurrentUser } from '../../authProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { type ProfileChange, useSaveProfile } from './useSaveProfile.ts';

const fieldsOf = ({ email, name, phone }: ProfileChange) => ({
  email,
  name: name?.trim() ?? '',
  phone: phone?.trim() ?? '',
});

export function ProfileForm() {
  const user = useCurrentUser();
  const save = useSaveProfile();
  return (
    <Form
      noValidate
      defaultValues={fieldsOf(user)}
      onSubmit={(values: object) => save.submit(fieldsOf(values))}
    >
      <Stack sx={{ gap: 2.5, pt: 1, '& .ra-input': { my: 0 } }}>
        <TextInput
          source="name"
          label="users.name"
          autoComplete="name"
          helperText={false}
          validate={maxLength(200)}
        />
        <TextInput
          source="email"
          label="users.email"
          helperText="settings.profile.emailHint"
          slotProps={{ input: { readOnly: true, sx: { bgcolor: 'background.default' } } }}
        />
        <TextInput
          source="phone"
          type="tel"
          label="settings.profile.phone"
          autoComplete="tel"
          helperText={false}
          validate={maxLength(50)}
        />
        <SaveProfileButton user={user} saving={save.isPending} />
      </Stack>
    </Form>
  );
}

function SaveProfileButton({ user, saving }: { user: User; saving: boolean }) {
  const t = useT();
  const changed = JSON.stringify(fieldsOf(useWatch())) !== JSON.stringify(fieldsOf(user));
  return (
    <Button type="submit" variant="contained" disabled={!changed || saving} sx={{ alignSelf: 'flex-start' }}>
      {t(saving ? 'settings.profile.saving' : 'settings.profile.save')}
    </Button>
  );
}
