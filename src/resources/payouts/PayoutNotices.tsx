import { Alert, Button } from '@mui/material';
import { useListContext } from 'react-admin';
import type { ResponseOf } from '../../../contract/api/calls.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { UnfreezeButton } from './UnfreezeButton.tsx';

export function PayoutNotices({
  overview: { frozen_since, problem, needs_attention },
}: {
  overview: ResponseOf<'GET /admin/payout/overview'>;
}) {
  const t = useT();
  const format = useFormat();
  const { setFilters } = useListContext();
  const show = (
    <Button size="small" color="inherit" onClick={() => setFilters({ needs_attention: true })}>
      {t('payouts.attention.show')}
    </Button>
  );
  return (
    <>
      {frozen_since && (
        <Alert severity="warning" action={<UnfreezeButton />}>
          {t('payouts.frozen.text', { date: format.dateTime(frozen_since) })}
        </Alert>
      )}
      {problem && <Alert severity="error">{problem}</Alert>}
      {needs_attention > 0 && (
        <Alert severity="warning" action={show}>
          {t('payouts.attention.text', format.count(needs_attention))}
        </Alert>
      )}
    </>
  );
}
