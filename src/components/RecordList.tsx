import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { List, type ListProps, useListContext } from 'react-admin';

const queryOptions = { onError: () => undefined };

/**
 * react-admin's List as every screen here wants it: filters in the URL and nowhere else, a selection that
 * ends with its filter, and a failure shown by the RecordTable inside. It draws no frame of its own.
 */
export function RecordList({ children, ...props }: Omit<ListProps, 'render'> & { children: ReactNode }) {
  return (
    <List
      component="div"
      title={false}
      actions={false}
      pagination={false}
      empty={false}
      exporter={false}
      storeKey={false}
      perPage={20}
      queryOptions={queryOptions}
      authLoading={null}
      sx={{ '& .RaList-main': { mt: 0, minWidth: 0 } }}
      {...props}
    >
      <ClearSelectionOnFilter />
      {children}
    </List>
  );
}

function ClearSelectionOnFilter() {
  const { filter, filterValues, onUnselectItems } = useListContext();
  const clear = useEffectEvent(() => onUnselectItems());
  const signature = JSON.stringify([filter, filterValues]);
  useEffect(() => clear(), [signature]);
  return null;
}
