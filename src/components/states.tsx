import InboxIcon from '@mui/icons-material/InboxOutlined';
import { Alert, Box, Button, CircularProgress, Stack, Typography } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { useNotify } from 'react-admin';
import { type MessageKey, useErrorText, useT } from '../i18n/index.ts';

export function LoadingState({ label = 'common.loading' }: { label?: MessageKey }) {
  const t = useT();
  return (
    <Stack
      role="status"
      direction="row"
      spacing={1.5}
      sx={{ py: 6, alignItems: 'center', justifyContent: 'center' }}
    >
      <CircularProgress size={18} aria-hidden />
      <Typography variant="body2" color="textSecondary">
        {t(label)}
      </Typography>
    </Stack>
  );
}

export function EmptyState({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children?: ReactNode;
}) {
  return (
    <Stack sx={{ px: 2, py: 6, gap: 1, alignItems: 'center', textAlign: 'center' }}>
      <InboxIcon
        sx={{ p: 1.25, fontSize: 48, borderRadius: '50%', color: 'text.secondary', bgcolor: 'action.hover' }}
      />
      <Typography sx={{ fontWeight: 560 }}>{title}</Typography>
      {text && (
        <Typography variant="body2" color="textSecondary">
          {text}
        </Typography>
      )}
      {children && <Box sx={{ mt: 1 }}>{children}</Box>}
    </Stack>
  );
}

export interface ErrorStateProps {
  /** What failed. The cause, where the error gives one, goes under it. */
  message: MessageKey;
  error?: unknown;
  /** The cause to give when the server was not reached. */
  offline?: MessageKey;
  /** Also raise a toast. */
  announce?: boolean;
  onRetry?: () => unknown;
}

export function ErrorState({ message, error, offline, announce, onRetry }: ErrorStateProps) {
  const t = useT();
  const cause = useErrorText()(error, message, offline);
  const notify = useNotify();
  useEffect(() => {
    if (announce) notify(cause, { type: 'error', id: cause });
  }, [announce, cause, notify]);

  return (
    <Alert
      severity="error"
      sx={{ overflowWrap: 'anywhere' }}
      action={
        onRetry && (
          <Button color="inherit" size="small" onClick={() => onRetry()}>
            {t('common.retry')}
          </Button>
        )
      }
    >
      <Box sx={{ fontWeight: 580 }}>{t(message)}</Box>
      {cause !== t(message) && cause}
    </Alert>
  );
}
