import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { DateFilter } from './DateFilter.tsx';

/** Binds a select to one filter of the surrounding list: `<CategorySelect {...useListFilter('category_id')} />`. */
export function useListFilter(name: string) {
  const { filterValues, setFilters } = useListContext();
  return {
    value: filterValues[name] as string | undefined,
    onChange: (value: string | undefined) => setFilters({ ...filterValues, [name]: value }),
  };
}

/** Sets the list's `date_filter`, or its `start_date` and `end_date`. */
export function ListDateFilter(options: { presetsOnly?: boolean; asTyped?: boolean }) {
  const { filterValues, setFilters } = useListContext();
  return (
    <DateFilter
      {...options}
      value={filterValues}
      onChange={(dates) => setFilters({ ...filterValues, ...dates })}
    />
  );
}

export const FilterBar = ({ children }: { children: ReactNode }) => (
  <Stack direction="row" sx={{ p: 2, gap: '16px 12px', flexWrap: 'wrap', alignItems: 'flex-start' }}>
    {children}
  </Stack>
);
