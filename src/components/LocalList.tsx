import type { ReactNode } from 'react';
import {
  ListContextProvider,
  type ListControllerResult,
  type RaRecord,
  ResourceContextProvider,
  useList,
} from 'react-admin';

interface Props {
  /** The resource's name, which is also the name of its CSV file. */
  resource: string;
  /** This is undefined while the rows load. */
  rows: RaRecord[] | undefined;
  query: { error: unknown; refetch: () => unknown };
  children: ReactNode;
}

const none: RaRecord[] = [];

/** Lets a RecordTable show rows that a report has already loaded, in the order given. */
export function LocalList({ resource, rows, query: { error, refetch }, children }: Props) {
  const list = useList({ data: none, resource });
  const value = { ...list, resource, data: rows, total: rows?.length, isPending: !rows, error, refetch };
  return (
    <ResourceContextProvider value={resource}>
      <ListContextProvider value={value as ListControllerResult}>{children}</ListContextProvider>
    </ResourceContextProvider>
  );
}
