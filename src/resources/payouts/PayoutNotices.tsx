import { Alert, AlertTitle, Button } from '@mui/material';
import { useListContext } from 'react-admin';
import type { ResponseOf } from '#contract/api/calls';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { UnfreezeButton } from './UnfreezeButton.tsx';

export function PayoutNotices({
  overview: { frozen_since, problem, paused_until, needs_attention, reversed },
}: {
  overview: ResponseOf<'GET /admin/payout/overview'>;
}) {
  const t = useT();
  const format = useFormat();
  const { setFilters } = useListContext();
  const show = (filter: object) => (
    <Button size="small" color="inherit" onClick={() => setFilters(filter)}>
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
      {paused_until && (
        <Alert severity="error" action={<ResumeButton />} sx={{ overflowWrap: 'anywhere' }}>
          <AlertTitle>{t('payouts.paused.title')}</AlertTitle>
          <div>{problem}</div>
          {t('payouts.paused.text', { date: format.dateTime(paused_until) })}
        </Alert>
      )}
      {problem && !paused_until && <Alert severity="error">{problem}</Alert>}
      {needs_attention > 0 && (
        <Alert severity="warning" action={show({ needs_attention: true })}>
          {t('payouts.attention.text', format.count(needs_attention))}
        </Alert>
      )}
      {reversed > 0 && (
        <Alert severity="warning" action={show({ reversed: true })}>
          {t('payouts.reversed.text', format.count(reversed))}
        </Alert>
      )}
    </>
  );
}

function ResumeButton() {
  const t = useT();
  const { call } = useConsoleData();
  const resume = useCommand(() => call('POST /admin/payout/resume'), {
    failure: 'payouts.paused.failed',
    success: () => t('payouts.paused.done'),
  });
  return (
    <Button size="small" color="inherit" disabled={resume.isPending} onClick={() => resume.mutate()}>
      {t('payouts.paused.resume')}
    </Button>
  );
}
