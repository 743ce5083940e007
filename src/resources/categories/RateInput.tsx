import { maxValue, minValue, NumberInput } from 'react-admin';
import { decimalsOf, toMinor } from '#contract/money';
import { useBackend } from '../../dataProvider/index.ts';
import { type MessageKey, useT } from '../../i18n/index.ts';

/** Asks for what one approved recording earns, in the collection's currency. */
export function RateInput({ hint }: { hint: MessageKey }) {
  const t = useT();
  const { currency } = useBackend();
  const payable = (rate: number | null) =>
    toMinor(rate ?? 0, currency) === null ? 'catalogue.categories.rateTooFine' : undefined;
  return (
    <NumberInput
      source="rate"
      label={t('catalogue.categories.rateIn', { currency })}
      helperText={hint}
      min={0}
      step={10 ** -decimalsOf(currency)}
      validate={[minValue(0), maxValue(1_000_000), payable]}
    />
  );
}
