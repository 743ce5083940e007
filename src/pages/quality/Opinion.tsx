import { Box, Stack } from '@mui/material';
import type { Decision } from '#contract/constants';
import { DecisionBadge } from '../../components/badges.tsx';
import { useT } from '../../i18n/index.ts';
import { displayName } from '../../resources/categories/index.ts';
import { reasonLabel } from '../../resources/rejection-reasons/index.ts';

interface Props {
  decision: Decision;
  reason?: string | null;
  notes?: string | null;
  reviewer: { email: string };
  category: { id: string; name: string };
  /** The category that the recording was filed in. An approval in another one is shown as a move. */
  filedIn?: { id: string };
}

export function Opinion({ decision, reason, notes, reviewer, category, filedIn = category }: Props) {
  const t = useT();
  const moved = decision === 'approve' && category.id !== filedIn.id;
  return (
    <Stack sx={{ py: 0.5, gap: 0.25, typography: 'body2', overflowWrap: 'anywhere' }}>
      <div>
        <DecisionBadge decision={decision} /> {reason && reasonLabel(reason, t)}
        {moved && (
          <strong>{t('quality.disagreements.moved', { category: displayName(category.name, t) })}</strong>
        )}
      </div>
      {notes}
      <Box sx={{ color: 'text.secondary' }}>{reviewer.email}</Box>
    </Stack>
  );
}
