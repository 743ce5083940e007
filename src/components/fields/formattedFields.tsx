import { useFieldValue } from 'react-admin';
import { type Format, useFormat } from '../../i18n/index.ts';

/** Makes a field that shows its value in one of the console's formats, on one line. */
const formattedField = (show: (format: Format, value: never) => string) =>
  function FormattedField({ source }: { source: string }) {
    return (
      <span style={{ whiteSpace: 'nowrap' }}>{show(useFormat(), useFieldValue({ source }) as never)}</span>
    );
  };

export const DateField = formattedField((format, value) => format.date(value));
export const RelativeTimeField = formattedField((format, value) => format.relative(value));
export const NumberField = formattedField((format, value) => format.number(value));
export const DecimalField = formattedField((format, value) => format.number(value, 1));
export const PercentField = formattedField((format, value) => format.percent(value));
export const SecondsField = formattedField((format, value) => format.seconds(value));

/** In a narrow column the time goes under the date. */
export function DateTimeField({ source }: { source: string }) {
  const [date, time] = useFormat()
    .dateTime(useFieldValue({ source }))
    .split(/ (?=\d+:\d+$)/);
  return (
    <span>
      <span style={{ whiteSpace: 'nowrap' }}>{date}</span>
      {time && ` ${time}`}
    </span>
  );
}
