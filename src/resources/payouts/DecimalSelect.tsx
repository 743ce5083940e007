import { useStore } from 'react-admin';
import { decimalsOf } from '#contract/money';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const separators = ['point', 'comma'] as const;

/** The decimal separator of bulk-upload files. PayPal's choice goes by the sender's country, so it is remembered. */
export const useDecimal = () => useStore<(typeof separators)[number]>('payouts.decimal', 'point');

export function DecimalSelect({ fullWidth = false }) {
  const t = useT();
  const { currency } = useBackend();
  const [decimal, setDecimal] = useDecimal();
  if (!decimalsOf(currency)) return null;
  return (
    <ChoiceSelect
      fullWidth={fullWidth}
      label={t('payouts.files.decimal')}
      choices={separators.map((id) => ({ id, name: t(`payouts.files.separators.${id}`) }))}
      value={decimal}
      onChange={(id) => setDecimal(id === 'comma' ? id : 'point')}
    />
  );
}
