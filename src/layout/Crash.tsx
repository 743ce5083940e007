import { Button } from '@mui/material';
import { PublicCard } from '../components/PublicCard.tsx';
import { useT } from '../i18n/index.ts';

/** Also what a tab opened before an upgrade shows when a script it needs is gone, so it offers a reload. */
export function Crash({ error }: { error?: unknown }) {
  const t = useT();
  return (
    <PublicCard title={t('shell.crashed')} text={error instanceof Error ? error.message : undefined}>
      <Button variant="contained" size="large" onClick={() => location.reload()}>
        {t('shell.reload')}
      </Button>
    </PublicCard>
  );
}
