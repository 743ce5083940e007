import { Box, ButtonBase, Typography } from '@mui/material';
import { Navigate } from 'react-router-dom';
import { handToOpener } from '../../authProvider/index.ts';
import { Badge } from '../../components/Badge.tsx';
import { PublicCard } from '../../components/PublicCard.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** The demo's stand-in for an identity provider's popup. */
export function DemoSignIn() {
  const { identity } = useBackend();
  return identity.provider === 'demo' && window.opener ? <Accounts /> : <Navigate to="/login" replace />;
}

function Accounts() {
  const t = useT();
  const dataProvider = useConsoleData();
  const accounts = useApiQuery('GET /auth/demo/accounts');
  const choice = useCommand(
    (email: string) => dataProvider.call('POST /auth/demo/session', { body: { email } }),
    { failure: 'auth.errors.failed', onDone: handToOpener, refresh: false },
  );

  return (
    <PublicCard title={t('auth.demo.title')} text={t('auth.demo.hint')}>
      {accounts.isPending && <LoadingState />}
      {accounts.error && (
        <ErrorState message="auth.demo.failed" error={accounts.error} onRetry={accounts.refetch} />
      )}
      <Box sx={{ display: 'grid', gap: 1 }}>
        {accounts.data?.data.map(({ id, email, role }) => (
          <ButtonBase
            key={id}
            disabled={choice.isPending}
            onClick={() => choice.mutate(email ?? '')}
            sx={{
              p: 1.5,
              gap: 1,
              justifyContent: 'space-between',
              minWidth: 0,
              fontFamily: 'inherit',
              border: 1,
              borderColor: 'divider',
              borderRadius: 1.25,
              '&:hover': { borderColor: 'primary.main' },
            }}
          >
            <Typography component="span" noWrap variant="body2" sx={{ fontWeight: 560 }}>
              {email}
            </Typography>
            <Badge tone={role === 'admin' ? 'info' : 'neutral'}>{t(`common.roles.${role}`)}</Badge>
          </ButtonBase>
        ))}
      </Box>
    </PublicCard>
  );
}
