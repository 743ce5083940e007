import { Alert, Box, Button, Divider, Link, Stack, Typography } from '@mui/material';
import { Navigate, Link as RouterLink, useLocation, useNavigate } from 'react-router-dom';
import { contributorPagePath, demoInvitation } from '#contract/contributing';
import { useSession } from '../../authProvider/index.ts';
import { LanguageSwitch } from '../../components/LanguageSwitch.tsx';
import { PublicCard } from '../../components/PublicCard.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';
import { Splash } from '../../components/Splash.tsx';
import { PasswordForm } from './PasswordForm.tsx';
import { useSignIn } from './useSignIn.ts';

export function LoginPage() {
  const t = useT();
  const errorText = useErrorText();
  const { identity } = useBackend();
  const session = useSession();
  const navigate = useNavigate();
  const { hash, state } = useLocation();

  // The secret is in the fragment, which no server logs. It is used only on a click, so a mail scanner cannot spend it.
  const secret = identity.provider === 'firebase' ? null : new URLSearchParams(hash.slice(1)).get('link');
  const { signIn, busy, failure } = useSignIn(() => secret && navigate('/', { replace: true }));

  if (session.status === 'loading') return <Splash />;
  if (session.user && !secret) return <Navigate to={state?.next ?? '/'} replace />;
  const problem =
    failure ??
    (!secret &&
      session.status === 'signed_out' &&
      !!session.cause &&
      errorText(session.cause, 'auth.errors.failed'));
  const button = { variant: 'contained', size: 'large', disabled: busy } as const;

  return (
    <PublicCard title={t('auth.title')} text={t(secret ? 'auth.link.once' : 'auth.tagline')}>
      {problem && <Alert severity="error">{problem}</Alert>}
      {secret ? (
        <>
          {session.user && !busy && (
            <Alert severity="info">{t('auth.link.replaces', { email: session.user.email ?? '' })}</Alert>
          )}
          <Button {...button} onClick={() => signIn({ method: 'link', secret })}>
            {t('auth.continue.link')}
          </Button>
        </>
      ) : identity.provider === 'link' ? (
        <LinkHelp />
      ) : (
        <Button {...button} onClick={() => signIn({ method: 'popup' })}>
          {t(identity.provider === 'demo' ? 'auth.continue.demo' : 'auth.continue.google')}
        </Button>
      )}
      {identity.provider === 'demo' && !secret && (
        <Button variant="outlined" size="large" href={`${contributorPagePath}#invite=${demoInvitation}`}>
          {t('auth.demo.contribute')}
        </Button>
      )}
      {identity.provider === 'firebase' && identity.password_sign_in && (
        <>
          <Divider role="presentation">
            <Typography variant="body2" color="textSecondary">
              {t('auth.or')}
            </Typography>
          </Divider>
          <PasswordForm
            busy={busy}
            onSubmit={(email, password) => signIn({ method: 'password', email, password })}
          />
        </>
      )}
      <Stack direction="row" sx={{ pt: 1, justifyContent: 'space-between', fontSize: '0.875rem' }}>
        <Link component={RouterLink} to="/forgot-password">
          {t('auth.forgot')}
        </Link>
        <Link component={RouterLink} to="/signup">
          {t('auth.noAccount')}
        </Link>
      </Stack>
      <Box sx={{ display: 'flex', justifyContent: 'center' }}>
        <LanguageSwitch />
      </Box>
    </PublicCard>
  );
}

function LinkHelp() {
  const t = useT();
  return (
    <Stack spacing={1.5} sx={{ p: 2, borderRadius: 1.25, bgcolor: 'background.default' }}>
      <Typography variant="body2">{t('auth.link.howTo')}</Typography>
      <Typography variant="body2" color="textSecondary">
        {t('auth.link.firstAdmin')}
      </Typography>
      <Box component="code" sx={{ fontSize: '0.75rem' }}>
        earshot user add EMAIL --role admin
      </Box>
    </Stack>
  );
}
