import { Alert, Stack, Typography } from '@mui/material';
import type { Delivery } from '#contract/api/deliveries';
import { percent } from '#contract/rates';
import { BarList } from '../../components/charts/index.tsx';
import { recordingsLink, type RecordingFilter } from '../../components/listLink.ts';
import { Panel } from '../../components/Panel.tsx';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { reasonLabel } from '../rejection-reasons/index.ts';
import { AcceptancePanel, type LinkTo } from './AcceptancePanel.tsx';
import { PaymentNotice } from './PaymentNotice.tsx';

/** What has become of a delivery's recordings. Each figure leads to the recordings behind it. */
export function Results({ delivery }: { delivery: Delivery }) {
  const t = useT();
  const format = useFormat();
  const { id, rows, recordings, reasons, flags, rate, withdrawn_at } = delivery;
  const linkTo = (filter: RecordingFilter) => recordingsLink({ delivery_id: id, ...filter });
  const bar = (label: string, count: number, whole: number, filter: RecordingFilter) => ({
    label,
    text: format.number(count),
    percent: percent(count, whole) ?? 0,
    to: linkTo(filter),
  });
  const duplicates = flags.find(({ flag }) => flag === 'duplicate')?.approved;

  return (
    <>
      <Cards delivery={delivery} linkTo={linkTo} />
      {!withdrawn_at && !rate && <PaymentNotice delivery={delivery} />}
      {!!duplicates && (
        <Alert severity="warning">
          {t('deliveries.results.duplicates', format.count(duplicates))}{' '}
          <TextLink to={linkTo({ status: 'approved', flag: 'duplicate' })}>
            {t('deliveries.results.listen')}
          </TextLink>
        </Alert>
      )}
      {!withdrawn_at && rows.imported > 0 && (
        <PanelGrid shares={[3, 2]}>
          <AcceptancePanel categories={delivery.categories} linkTo={linkTo} />
          <Stack sx={{ gap: 2.5, '& > :last-child': { flexGrow: 1 } }}>
            <BarPanel
              title={t('deliveries.results.reasons')}
              empty={t('deliveries.results.noReasons')}
              color="error"
              bars={reasons.map(({ reason, count }) =>
                bar(reasonLabel(reason, t), count, recordings.rejected, { reason }),
              )}
            />
            <BarPanel
              title={t('deliveries.results.flags')}
              empty={t('deliveries.results.noFlags')}
              bars={flags.map(({ flag, count }) =>
                bar(t(`submission.flags.${flag}`), count, rows.imported, { flag }),
              )}
            />
          </Stack>
        </PanelGrid>
      )}
    </>
  );
}

function Cards({ delivery, linkTo }: { delivery: Delivery; linkTo: LinkTo }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { rows, rate, payable, amount_due } = delivery;
  const { approved, rejected, undecided, withdrawn } = delivery.recordings;
  const decided = approved + rejected;
  return (
    <StatCards
      stats={[
        {
          label: t('catalogue.recordings'),
          text: format.number(rows.imported),
          note: withdrawn
            ? t('deliveries.results.withdrawn', format.count(withdrawn))
            : t('deliveries.results.categories', format.count(delivery.categories.length)),
          to: rows.imported > 0 && linkTo({}),
        },
        {
          label: t('deliveries.results.undecided'),
          text: format.number(undecided),
          note: t('deliveries.results.decided', format.count(decided)),
          to: undecided > 0 && linkTo({ status: 'unreviewed' }),
        },
        {
          label: t('deliveries.acceptance'),
          text: decided ? format.percent(percent(approved, decided)) : '–',
          note: t('deliveries.results.split', {
            approved: format.number(approved),
            rejected: format.number(rejected),
          }),
        },
        {
          label: t('deliveries.due'),
          text: amount_due === null ? '–' : format.money(amount_due, currency),
          note:
            rate === null
              ? t('deliveries.results.noInvoice')
              : `${format.number(payable)} × ${format.money(rate, currency)}`,
        },
      ]}
    />
  );
}

const BarPanel = ({
  title,
  empty,
  ...list
}: Parameters<typeof BarList>[0] & { title: string; empty: string }) => (
  <Panel title={title}>
    {list.bars.length ? (
      <BarList {...list} />
    ) : (
      <Typography variant="body2" color="textSecondary">
        {empty}
      </Typography>
    )}
  </Panel>
);
