import { useInput } from 'react-admin';
import { DateFilter } from '../DateFilter.tsx';
import { useApplyFilters } from './useApplyFilters.ts';

interface Props {
  source: 'date_filter';
  alwaysOn?: boolean;
  presetsOnly?: boolean;
  asTyped?: boolean;
}

/** Sets a list's `date_filter`, or else its `start_date` and `end_date`. */
export function DateRangeInput({ source, presetsOnly, asTyped }: Props) {
  const preset = useInput({ source }).field;
  const start = useInput({ source: 'start_date' }).field;
  const end = useInput({ source: 'end_date' }).field;
  const applyFilters = useApplyFilters();
  return (
    <DateFilter
      presetsOnly={presetsOnly}
      asTyped={asTyped}
      value={{ date_filter: preset.value, start_date: start.value, end_date: end.value }}
      onChange={({ date_filter = '', start_date = '', end_date = '' }) => {
        preset.onChange(date_filter);
        start.onChange(start_date);
        end.onChange(end_date);
        applyFilters();
      }}
    />
  );
}
