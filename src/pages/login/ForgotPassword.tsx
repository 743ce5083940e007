import { Alert, Button, Stack } from '@mui/material';
import { Form } from 'react-admin';
import { Link } from 'react-router-dom';
import { useConsoleAuth } from '../../authProvider/index.ts';
import { PublicCard } from '../../components/PublicCard.tsx';
import { ErrorState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { EmailInput } from './EmailInput.tsx';

export function ForgotPassword() {
  const t = useT();
  const { identity } = useBackend();
  const method = identity.provider !== 'firebase' ? 'link' : identity.password_sign_in ? 'hint' : 'google';
  return (
    <PublicCard title={t('auth.reset.title')} text={t(`auth.reset.${method}`)}>
      {method === 'hint' && <ResetForm />}
      {method === 'google' && (
        <Button
          variant="contained"
          size="large"
          href="https://accounts.google.com/signin/recovery"
          rel="noreferrer"
        >
          {t('auth.reset.recover')}
        </Button>
      )}
      <Button component={Link} to="/login" size="large" variant={method === 'link' ? 'contained' : 'text'}>
        {t('auth.backToLogin')}
      </Button>
    </PublicCard>
  );
}

function ResetForm() {
  const t = useT();
  const { resetPassword } = useConsoleAuth();
  const {
    submit,
    isPending,
    data: sent,
    error,
  } = useCommand(({ email = '' }: { email?: string }) => resetPassword(email).then(() => true), {
    failure: 'auth.reset.failed',
    refresh: false,
  });
  return (
    <Form noValidate disableInvalidFormNotification onSubmit={submit}>
      <Stack spacing={2}>
        {sent && <Alert severity="success">{t('auth.reset.sent')}</Alert>}
        {error && <ErrorState message="auth.reset.failed" error={error} />}
        <EmailInput />
        <Button type="submit" variant="contained" size="large" disabled={isPending}>
          {t('auth.reset.send')}
        </Button>
      </Stack>
    </Form>
  );
}
