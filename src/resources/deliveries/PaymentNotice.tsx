import { Alert } from '@mui/material';
import { useGetOne } from 'react-admin';
import type { Company } from '#contract/api/companies';
import type { Delivery } from '#contract/api/deliveries';
import { TextLink } from '../../components/TextLink.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** Says who will be paid for a company's approvals, while that can still be changed before any is made. */
export function PaymentNotice({ delivery }: { delivery: Delivery }) {
  const { id } = delivery.company;
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { data: company } = useGetOne<Company>('companies', { id });
  if (!company) return null;
  const way = !company.paid_by_invoice ? 'ledger' : company.rate ? 'invoice' : 'noRate';
  // A started delivery keeps its own rate, whatever has become of the company's.
  if (delivery.rate === 0 && way !== 'noRate')
    return <Alert severity="warning">{t('deliveries.payment.zeroRate')}</Alert>;
  return (
    <Alert severity={way === 'invoice' ? 'info' : 'warning'} sx={{ overflowWrap: 'anywhere' }}>
      {t(`deliveries.payment.${way}`, { company: company.name, rate: format.money(company.rate, currency) })}{' '}
      <TextLink to={`/companies/${id}`}>{t('deliveries.payment.change')}</TextLink>
    </Alert>
  );
}
