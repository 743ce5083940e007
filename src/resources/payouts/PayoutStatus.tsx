import InfoIcon from '@mui/icons-material/InfoOutlined';
import { IconButton, Stack, Tooltip } from '@mui/material';
import type { Payout } from '../../../contract/api/payouts.ts';
import { Badge } from '../../components/Badge.tsx';
import { useT } from '../../i18n/index.ts';

const tones = {
  COMPLETED: 'success',
  IN_PROGRESS: 'info',
  FAILED: 'error',
  REQUESTED: 'warning',
  UNCLAIMED: 'neutral',
} as const;

export function PayoutStatus({
  payout: { status, error_message, needs_attention, on_hold },
}: {
  payout: Payout;
}) {
  const t = useT();
  return (
    <Stack
      direction="row"
      sx={{ gap: 0.5, alignItems: 'center', flexWrap: 'wrap', justifyContent: { xs: 'end', sm: 'start' } }}
    >
      <Badge tone={tones[status]}>{t(`payouts.statuses.${status}`)}</Badge>
      {needs_attention && <Badge tone="error">{t('payouts.attention.badge')}</Badge>}
      {on_hold && status === 'REQUESTED' && <Badge>{t('contributors.onHold')}</Badge>}
      {error_message && (
        <Tooltip title={error_message} enterTouchDelay={0} leaveTouchDelay={6000}>
          <IconButton size="small" sx={{ p: 0.4 }}>
            <InfoIcon fontSize="small" />
          </IconButton>
        </Tooltip>
      )}
    </Stack>
  );
}
