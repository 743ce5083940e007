import { type RaRecord, useFieldValue, useRecordContext } from 'react-admin';
import { Count } from '../Count.tsx';

interface Props<Row> {
  source: string;
  /** Gives the address of the list behind the number. */
  link: (record: Row) => string | undefined;
}

export function CountField<Row extends RaRecord>({ source, link }: Props<Row>) {
  const record = useRecordContext<Row>();
  const value = useFieldValue({ source });
  return record && <Count value={value} to={link(record)} />;
}
