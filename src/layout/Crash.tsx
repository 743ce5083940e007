import { Button, Card, Typography } from '@mui/material';
import { PublicCard } from '../components/PublicCard.tsx';
import { useT } from '../i18n/index.ts';
import { useRecovery } from './useRecovery.ts';

const messageOf = (error: unknown) => (error instanceof Error ? error.message : undefined);

/** This fills the window, for a failure in the shell or outside it. */
export function Crash({ error }: { error?: unknown }) {
  const t = useT();
  const { title, hint, reload } = useRecovery(error);
  return (
    <PublicCard title={t(title)} text={hint ? t(hint) : messageOf(error)}>
      <Button variant="contained" size="large" onClick={reload}>
        {t('shell.reload')}
      </Button>
    </PublicCard>
  );
}

/** This takes the place of one page, and leaves the menu and the top bar working. */
export function PageCrash({ error }: { error?: unknown }) {
  const t = useT();
  const { title, hint, reload } = useRecovery(error);
  return (
    <Card
      role="alert"
      sx={{ px: 2, py: 8, display: 'grid', gap: 1.5, justifyItems: 'center', textAlign: 'center' }}
    >
      <Typography variant="h1">{t(title)}</Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 480, overflowWrap: 'anywhere' }}>
        {hint ? t(hint) : messageOf(error)}
      </Typography>
      <Button variant="contained" onClick={reload} sx={{ mt: 1 }}>
        {t('common.retry')}
      </Button>
    </Card>
  );
}
