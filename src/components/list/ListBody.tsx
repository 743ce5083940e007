import { Stack, type SxProps, type Theme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ColumnsButton, FilterButton, ListView, useListContext } from 'react-admin';
import { Pager } from '../Pager.tsx';

/** An input among a list's filters. One that is `linkOnly` shows when a link has set it, and cannot be added by hand. */
export type Filter = ReactElement<{ source: string; alwaysOn?: boolean; linkOnly?: boolean }>;

export interface ListBodyProps {
  filters?: Filter[];
  /** Lets the viewer choose the columns. Give the table the same value as its `storeKey`. */
  columnsKey?: string;
  /** Takes the place of react-admin's FilterButton. */
  filterButton?: ReactNode;
  pagination?: ReactNode;
  children: ReactNode;
}

/** react-admin's ListView: the filters with their buttons, the table, and the pager. */
export function ListBody({
  filters,
  columnsKey,
  filterButton = <FilterButton />,
  pagination = <Pager hideSinglePage />,
  children,
}: ListBodyProps) {
  const { filterValues, total } = useListContext();
  const offered = filters?.filter(({ props }) => !props.linkOnly || props.source in filterValues);
  const canAddFilters = offered?.some(({ props }) => !props.alwaysOn && !props.linkOnly);
  const buttons = (
    <Stack direction="row" className="list-buttons">
      {canAddFilters && filterButton}
      {columnsKey && <ColumnsButton storeKey={columnsKey} disabled={!total} />}
    </Stack>
  );
  return (
    <ListView
      component="div"
      title={false}
      empty={false}
      filters={offered}
      actions={canAddFilters || columnsKey ? buttons : false}
      pagination={pagination}
      sx={styles}
    >
      {children}
    </ListView>
  );
}

const styles: SxProps<Theme> = {
  '& .RaList-main': { mt: 0, minWidth: 0 },
  // The filters, the parts of the date range and the buttons all wrap as one row.
  '& .RaList-actions': {
    p: 2,
    gap: '16px 12px',
    flexFlow: 'row wrap',
    alignItems: 'flex-start',
    justifyContent: 'flex-start',
    '& > form, & [data-source=date_filter]': { display: 'contents' },
    '& > span, & .RaFilterFormInput-spacer, & .RaFilterForm-clearFix': { display: 'none' },
  },
  '& .RaList-actions .filter-field': {
    alignItems: 'flex-start',
    '& .ra-input': { m: 0, minWidth: 0, width: { xs: '100%', sm: 190 } },
    '& .ra-input.wide': { width: { sm: 220 } },
    '& .MuiFormControl-root': { my: 0 },
    '& .MuiFormHelperText-root.Mui-error': { display: 'block' },
    '& .RaFilterFormInput-hideButton': { m: '2px 0 0 2px', '& svg': { fontSize: 22 } },
  },
  '& .list-buttons': { ml: 'auto', my: { xs: -1.5, sm: 0 }, gap: 0.5, alignItems: 'center', minHeight: 37 },
};
