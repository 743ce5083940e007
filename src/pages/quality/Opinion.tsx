import { Box, Stack } from '@mui/material';
import type { Decision } from '../../../contract/constants.ts';
import { DecisionBadge } from '../../components/badges.tsx';
import { useT } from '../../i18n/index.ts';
import { reasonLabel } from '../../resources/reviews/index.ts';

interface Props {
  decision: Decision;
  reason?: string | null;
  notes?: string | null;
  reviewer: { email: string };
}

export function Opinion({ decision, reason, notes, reviewer }: Props) {
  const t = useT();
  return (
    <Stack sx={{ py: 0.5, gap: 0.25, typography: 'body2', overflowWrap: 'anywhere' }}>
      <div>
        <DecisionBadge decision={decision} /> {reason && reasonLabel(reason, t)}
      </div>
      {notes}
      <Box sx={{ color: 'text.secondary' }}>{reviewer.email}</Box>
    </Stack>
  );
}
