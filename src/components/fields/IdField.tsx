import { type RaRecord, useFieldValue, useRecordContext } from 'react-admin';
import { ShortId } from '../ShortId.tsx';

interface Props<Row> {
  source: string;
  /** Gives the address that the id links to. */
  link?: (record: Row) => string | undefined;
}

export function IdField<Row extends RaRecord>({ source, link }: Props<Row>) {
  const record = useRecordContext<Row>();
  const id = useFieldValue({ source });
  return record && id != null && <ShortId id={id} to={link?.(record)} />;
}
