import { Stack, Typography } from '@mui/material';
import { Badge } from '../../components/Badge.tsx';
import { DecisionBadge } from '../../components/badges.tsx';
import { ShortId } from '../../components/ShortId.tsx';
import { useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';
import { reasonLabel } from '../rejection-reasons/index.ts';
import type { Decided } from './entries.ts';

export function DecisionLine({ decided, undo }: { decided: Decided; undo?: boolean }) {
  const t = useT();
  const { submission_id, category, verdict } = decided;
  const text = [displayName(category, t), verdict.reason && reasonLabel(verdict.reason, t)]
    .filter(Boolean)
    .join(' · ');
  return (
    <Stack
      direction="row"
      sx={{ gap: 1.25, alignItems: 'center', flex: 1, minWidth: 0, contain: 'inline-size' }}
    >
      {undo ? <Badge>{t('review.undo.button')}</Badge> : <DecisionBadge decision={verdict.decision} />}
      <Typography noWrap variant="body2" title={text} sx={{ flex: 1 }}>
        {text}
      </Typography>
      <ShortId id={submission_id} length={6} />
    </Stack>
  );
}
