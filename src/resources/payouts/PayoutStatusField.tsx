import InfoIcon from '@mui/icons-material/InfoOutlined';
import { IconButton, Stack, Tooltip } from '@mui/material';
import { useListContext, useRecordContext } from 'react-admin';
import type { Payout } from '#contract/api/payouts';
import { Badge } from '../../components/Badge.tsx';
import { useFormat, useT } from '../../i18n/index.ts';

const tones = {
  COMPLETED: 'success',
  IN_PROGRESS: 'info',
  FAILED: 'error',
  REQUESTED: 'warning',
  UNCLAIMED: 'neutral',
} as const;

/** A payout that was retried since it was in this file is on another attempt, and does not share the file's outcome. */
export const hasLeftFile = (payout: Payout, fileId?: string) => !!fileId && payout.file_id !== fileId;

export function PayoutStatusField() {
  const t = useT();
  const format = useFormat();
  const { filterValues } = useListContext();
  const payout = useRecordContext<Payout>();
  if (!payout) return null;
  const { status, error_message, needs_attention, on_hold, reversed_amount, currency, channel } = payout;
  if (payout.cancelled_at) return <Badge>{t('payouts.cancel.badge')}</Badge>;
  return (
    <Stack
      direction="row"
      sx={{
        py: { sm: 0.5 },
        gap: 0.5,
        alignItems: 'center',
        flexWrap: 'wrap',
        justifyContent: { xs: 'end', sm: 'start' },
      }}
    >
      <Badge tone={tones[status]}>{t(`payouts.statuses.${status}`)}</Badge>
      {hasLeftFile(payout, filterValues.file_id) && <Badge>{t('payouts.files.retried')}</Badge>}
      {needs_attention && <Badge tone="error">{t('payouts.attention.badge')}</Badge>}
      {on_hold && (status === 'REQUESTED' || (status === 'IN_PROGRESS' && channel === 'file')) && (
        <Badge>{t('contributors.onHold')}</Badge>
      )}
      {reversed_amount > 0 && (
        <Badge tone="error">
          {t('payouts.reversed.badge', { amount: format.money(reversed_amount, currency) })}
        </Badge>
      )}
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
