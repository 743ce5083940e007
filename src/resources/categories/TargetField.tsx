import { useFieldValue } from 'react-admin';
import { useFormat } from '../../i18n/index.ts';

/** How many approved recordings a category asks for, or a dash where it has no target. */
export function TargetField({ source }: { source: string }) {
  const format = useFormat();
  const target = useFieldValue({ source });
  return target ? format.number(target) : '–';
}
