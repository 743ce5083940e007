import { useFieldValue, useRecordContext } from 'react-admin';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat } from '../../i18n/index.ts';

/** An amount in the record's own currency, or else in the collection's. */
export function MoneyField({ source }: { source: string }) {
  const { currency } = useBackend();
  const text = useFormat().money(useFieldValue({ source }), useRecordContext()?.currency ?? currency);
  return <span style={{ whiteSpace: 'nowrap' }}>{text}</span>;
}
