import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { type MessageKey, useT } from '../i18n/index.ts';
import { EmptyState, ErrorState, LoadingState } from './states.tsx';

interface Props<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  failure?: MessageKey;
  /** Renders the data. When it returns something falsy, the empty state is shown. */
  children: (data: Data) => ReactNode;
}

/** A panel's content with its loading, failed and empty states. */
export function Report<Data>({
  query: { data, error, refetch },
  failure = 'common.loadFailed',
  children,
}: Props<Data>) {
  const t = useT();
  if (error) return <ErrorState message={failure} error={error} onRetry={refetch} />;
  if (data === undefined) return <LoadingState />;
  return children(data) || <EmptyState title={t('analytics.noData')} />;
}

/** A line under a panel's title. In a flush panel, pass `inset`. */
export const Hint = ({ inset, children }: { inset?: boolean; children: ReactNode }) => (
  <Typography
    variant="body2"
    color="textSecondary"
    sx={{ mt: -1, mb: 2, px: inset ? { xs: 2, sm: 2.5 } : 0 }}
  >
    {children}
  </Typography>
);
