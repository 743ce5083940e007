import { Button, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import { useT } from '../../i18n/index.ts';

export function PasswordForm({
  busy,
  onSubmit,
}: {
  busy: boolean;
  onSubmit: (email: string, password: string) => void;
}) {
  const t = useT();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  return (
    <Stack
      component="form"
      spacing={2}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(email, password);
      }}
    >
      <TextField
        required
        type="email"
        autoComplete="username"
        label={t('auth.email')}
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <TextField
        required
        type="password"
        autoComplete="current-password"
        label={t('auth.password')}
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
      <Button type="submit" variant="outlined" size="large" disabled={busy}>
        {t('auth.continue.password')}
      </Button>
    </Stack>
  );
}
