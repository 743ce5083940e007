import { Button } from '@mui/material';
import { PublicCard } from '../components/PublicCard.tsx';
import { MessageError, useErrorText, useT } from '../i18n/index.ts';

export function Unreachable({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const t = useT();
  const errorText = useErrorText();
  return (
    <PublicCard
      title={t(error instanceof MessageError ? 'shell.cannotStart' : 'shell.unreachable')}
      text={errorText(error, 'shell.unreachableHint', 'common.networkError')}
    >
      <Button variant="contained" size="large" onClick={onRetry}>
        {t('common.retry')}
      </Button>
    </PublicCard>
  );
}
