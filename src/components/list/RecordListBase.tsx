import type { ReactNode } from 'react';
import { ListBase, type ListControllerProps } from 'react-admin';

export type RecordListBaseProps = ListControllerProps & { children: ReactNode };

/** react-admin's ListBase with the console's defaults. A failure is left to the RecordTable inside, which shows it. */
export const RecordListBase = ({ queryOptions, ...props }: RecordListBaseProps) => (
  <ListBase perPage={20} queryOptions={{ onError: () => undefined, ...queryOptions }} {...props} />
);

/** The props of a list that is only a part of its screen, and so keeps its page and its ticks to itself. */
export const embedded = { disableSyncWithLocation: true, storeKey: false, perPage: 10 } as const;
