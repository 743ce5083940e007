import { maxValue, minValue, NumberInput, type NumberInputProps } from 'react-admin';

// Rounding keeps 0.57 from showing as 56.99999999999999.
const toPercent = (share: number | '' | null) =>
  typeof share === 'number' ? String(+(share * 100).toFixed(6)) : '';
const toShare = (percent: number | '') => (percent === '' ? null : +(percent / 100).toFixed(8));
const validate = [minValue(0, 'forms.percentRange'), maxValue(1, 'forms.percentRange')];

/** Takes a percentage, for a value that is stored from 0 to 1. */
export const PercentInput = (props: NumberInputProps) => (
  <NumberInput format={toPercent} parse={toShare} min={0} max={100} validate={validate} {...props} />
);
