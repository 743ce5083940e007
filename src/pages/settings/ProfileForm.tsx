import { Button, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import { useCurrentUser } from '../../authProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { useSaveProfile } from './useSaveProfile.ts';

export function ProfileForm() {
  const t = useT();
  const user = useCurrentUser();
  const [name, setName] = useState(user.name ?? '');
  const [phone, setPhone] = useState(user.phone ?? '');
  const { mutate, isPending } = useSaveProfile();
  const entered = { email: user.email, name: name.trim(), phone: phone.trim() };
  const changed = entered.name !== (user.name ?? '') || entered.phone !== (user.phone ?? '');

  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(entered);
      }}
      sx={{ gap: 2.5, pt: 1 }}
    >
      <TextField
        label={t('users.name')}
        autoComplete="name"
        value={name}
        onChange={(event) => setName(event.target.value)}
        slotProps={{ htmlInput: { maxLength: 200 } }}
      />
      <TextField
        label={t('users.email')}
        value={user.email ?? ''}
        helperText={t('settings.profile.emailHint')}
        slotProps={{ input: { readOnly: true, sx: { bgcolor: 'background.default' } } }}
      />
      <TextField
        type="tel"
        label={t('settings.profile.phone')}
        autoComplete="tel"
        value={phone}
        onChange={(event) => setPhone(event.target.value)}
        slotProps={{ htmlInput: { maxLength: 50 } }}
      />
      <Button
        type="submit"
        variant="contained"
        disabled={!changed || isPending}
        sx={{ alignSelf: 'flex-start' }}
      >
        {t(isPending ? 'settings.profile.saving' : 'settings.profile.save')}
      </Button>
    </Stack>
  );
}
