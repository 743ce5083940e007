import { Box, Button } from '@mui/material';
import { useState } from 'react';
import type { Payout } from '#contract/api/payouts';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { eventsLink } from '../../components/listLink.ts';
import { TextLink } from '../../components/TextLink.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { LedgerList } from '../ledger/index.ts';

export function PayoutDetailsButton({ payout }: { payout: Payout }) {
  const t = useT();
  const format = useFormat();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t('payouts.details.button')}
      </Button>
      {open && (
        <ActionDialog
          size="md"
          title={t('payouts.details.title', {
            amount: format.money(payout.amount, payout.currency),
            name: payout.user_name,
          })}
          onClose={() => setOpen(false)}
        >
          <DescriptionList
            items={[
              [
                t('payouts.status'),
                t(payout.cancelled_at ? 'payouts.cancel.badge' : `payouts.statuses.${payout.status}`),
              ],
              [t('payouts.details.reference'), payout.reference],
              [
                t('payouts.details.channel'),
                payout.channel && t(`payouts.details.channels.${payout.channel}`),
              ],
              [t('payouts.details.address'), payout.address],
              [
                t('payouts.details.note'),
                payout.cancelled_at
                  ? t('payouts.cancel.note', { date: format.dateTime(payout.cancelled_at) })
                  : payout.error_message,
              ],
            ]}
          />
          <Box sx={{ typography: 'body2' }}>
            <TextLink to={eventsLink({ payout_id: payout.id })}>{t('audit.show')}</TextLink>
          </Box>
          <Box sx={{ '&&': { mx: -3 } }}>
            <LedgerList filter={{ payout_id: payout.id }} />
          </Box>
        </ActionDialog>
      )}
    </>
  );
}
