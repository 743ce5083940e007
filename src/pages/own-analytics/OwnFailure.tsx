import { Alert, Button } from '@mui/material';
import { useErrorText, useT } from '../../i18n/index.ts';

export function OwnFailure({ error, onRetry }: { error: unknown; onRetry: () => unknown }) {
  const t = useT();
  const cause = useErrorText()(error, 'analytics.own.failed');
  return (
    <Alert
      severity="error"
      action={
        <Button color="inherit" size="small" onClick={() => onRetry()}>
          {t('common.retry')}
        </Button>
      }
    >
      {t('analytics.own.error', { cause })}
    </Alert>
  );
}
