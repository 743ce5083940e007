import { Button, Stack } from '@mui/material';
import { Form, required, TextInput } from 'react-admin';
import { useT } from '../../i18n/index.ts';
import { EmailInput } from './EmailInput.tsx';

interface Props {
  busy: boolean;
  onSubmit: (email: string, password: string) => void;
}

export const PasswordForm = ({ busy, onSubmit }: Props) => (
  <Form
    noValidate
    disableInvalidFormNotification
    onSubmit={({ email = '', password = '' }: { email?: string; password?: string }) =>
      onSubmit(email, password)
    }
  >
    <Stack spacing={2}>
      <EmailInput />
      <TextInput
        source="password"
        type="password"
        autoComplete="current-password"
        label="auth.password"
        helperText={false}
        validate={required()}
      />
      <Button type="submit" variant="outlined" size="large" disabled={busy}>
        {useT()('auth.continue.password')}
      </Button>
    </Stack>
  </Form>
);
