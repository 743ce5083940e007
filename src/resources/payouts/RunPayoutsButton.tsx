import { Alert, Button, List, ListItem, ListItemText, Typography } from '@mui/material';
import { useState } from 'react';
import { minValue, NumberInput, required } from 'react-admin';
import type { PayoutRun } from '#contract/api/payouts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { statusOf, useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { ContributorLink } from '../contributors/index.ts';

export function RunPayoutsButton({ automatic }: { automatic: boolean }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="contained" onClick={() => setOpen(true)}>
        {t('payouts.run.button')}
      </Button>
      {open && <RunPreview automatic={automatic} onClose={() => setOpen(false)} />}
    </>
  );
}

function RunPreview({ automatic, onClose }: { automatic: boolean; onClose: () => void }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { call } = useConsoleData();
  const { data, error, isFetching, refetch } = useApiQuery('GET /admin/payout/preview', undefined, {
    gcTime: 0,
  });
  const [minimum, setMinimum] = useState<number>();

  const sums = ({ count, amount }: Pick<PayoutRun, 'count' | 'amount'>) => ({
    ...format.count(count),
    amount: format.money(amount, currency),
  });
  const run = useCommand<PayoutRun, object>(
    () => call('POST /admin/payout/run', { body: { preview_id: data?.preview_id } }),
    { failure: 'payouts.run.failed', success: (made) => t('payouts.run.done', sums(made)), onDone: onClose },
  );
  const save = useCommand((body: { payout_minimum?: number }) => call('PUT /admin/policy', { body }), {
    failure: 'quality.settings.failed',
  });
  // The run must match the preview, so a newly typed minimum is saved and previewed first.
  const edited = minimum !== undefined && minimum !== data?.minimum;

  return (
    <FormDialog
      size="sm"
      title={t('payouts.run.button')}
      text={[t('payouts.run.text'), automatic && t('payouts.run.automatic')].filter(Boolean).join(' ')}
      values={{ payout_minimum: data?.minimum }}
      command={edited ? save : run}
      submit={{
        label: edited
          ? t('payouts.run.apply')
          : t('payouts.run.confirm', sums(data ?? { count: 0, amount: 0 })),
        busy: isFetching,
        disabled: !edited && !data?.count,
      }}
      onClose={onClose}
    >
      {error && <ErrorState message="common.loadFailed" error={error} onRetry={refetch} />}
      {!error && !data && <LoadingState />}
      {data && (
        <>
          {statusOf(run.error) === 409 && <Alert severity="warning">{t('payouts.run.changed')}</Alert>}
          <NumberInput
            source="payout_minimum"
            label={t('payouts.run.minimum', { currency })}
            helperText={false}
            min={0}
            validate={[required(), minValue(0)]}
            onChange={(event) => setMinimum(Number(event.target.value))}
          />
          {!data.count && <Typography>{t('payouts.run.nothing')}</Typography>}
          <Balances title={t('payouts.run.paid')} rows={data.payouts} total={data.count} />
          <Balances title={t('payouts.run.skipped')} rows={data.skipped} total={data.skipped_count} />
        </>
      )}
    </FormDialog>
  );
}

type Balance = PayoutRun['payouts'][number] & Partial<PayoutRun['skipped'][number]>;

function Balances({ title, rows, total }: { title: string; rows: Balance[]; total: number }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  if (!total) return null;
  return (
    <div>
      <Typography variant="h3">{title}</Typography>
      <List dense disablePadding aria-label={title}>
        {rows.map(({ user_id, name, amount, cause, deactivated }) => (
          <ListItem key={user_id} divider disableGutters sx={{ gap: 2 }}>
            <ListItemText
              primary={<ContributorLink id={user_id} name={name} />}
              secondary={cause && t(`payouts.run.causes.${deactivated ? 'deactivated' : cause}`)}
            />
            <Typography variant="body2" sx={{ whiteSpace: 'nowrap' }}>
              {format.money(amount, currency)}
            </Typography>
          </ListItem>
        ))}
        {total > rows.length && (
          <ListItem disableGutters>{t('payouts.run.more', format.count(total - rows.length))}</ListItem>
        )}
      </List>
    </div>
  );
}
