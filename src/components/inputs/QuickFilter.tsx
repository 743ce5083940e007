import { Chip } from '@mui/material';
import { useListContext } from 'react-admin';
import { type MessageKey, useT } from '../../i18n/index.ts';

interface Props {
  source: string;
  /** The message may show the start of the filter's value as `%{id}`. */
  label: MessageKey;
  defaultValue?: unknown;
  linkOnly?: boolean;
}

/** A filter with nothing to type: it is either there, with its `defaultValue`, or removed. */
export function QuickFilter({ source, label }: Props) {
  const t = useT();
  const id = String(useListContext().filterValues[source]).slice(0, 8);
  return <Chip label={t(label, { id })} color="primary" variant="outlined" sx={{ mt: '2px' }} />;
}
