import { LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/Panel.tsx';

interface Props {
  title: string;
  /** From 0 to 1. */
  share: number;
  text: string;
  hint?: string | false;
  children?: ReactNode;
}

export const ProgressPanel = ({ title, share, text, hint, children }: Props) => (
  <Panel
    title={title}
    action={
      <Typography role="status" variant="body2">
        {text}
      </Typography>
    }
  >
    <Stack spacing={1.5}>
      <LinearProgress
        variant="determinate"
        value={100 * share}
        aria-label={title}
        sx={{ height: 8, borderRadius: 1, bgcolor: 'divider' }}
      />
      {hint && (
        <Typography variant="body2" color="textSecondary">
          {hint}
        </Typography>
      )}
      {children}
    </Stack>
  </Panel>
);
