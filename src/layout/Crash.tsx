import { Button } from '@mui/material';
import { PublicCard } from '../components/PublicCard.tsx';
import { useT } from '../i18n/index.ts';

/** A tab that was opened before an upgrade also ends up here when a script is gone, so this offers a reload. */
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
