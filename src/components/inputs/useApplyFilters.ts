import { useListContext } from 'react-admin';
import { useFormContext } from 'react-hook-form';

/** react-admin applies its filter form after a pause in the typing. This applies it at once, for a change by a click. */
export function useApplyFilters() {
  const { filterValues, setFilters } = useListContext();
  const { getValues } = useFormContext();
  return () => setFilters({ ...filterValues, ...getValues() });
}
