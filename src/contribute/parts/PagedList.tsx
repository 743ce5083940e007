import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSession } from '../session.ts';
import { useWords } from '../words/index.ts';
import { Failure, Loading } from './Frame.tsx';

interface Props<Row> {
  name: string;
  load: (skip: number) => Promise<{ data: Row[]; total_count: number }>;
  empty: string;
  children: (row: Row) => ReactNode;
}

export function PagedList<Row extends { id: string }>({ name, load, empty, children }: Props<Row>) {
  const words = useWords();
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: [useSession().token, name],
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: 0,
    getNextPageParam: (last, _pages, skip) =>
      skip + last.data.length < last.total_count ? skip + last.data.length : null,
  });
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  // A row that is added meanwhile pushes another onto the next page, where it would appear again.
  const rows = new Map(data.pages.flatMap((page) => page.data).map((row) => [row.id, row]));
  if (!rows.size) return <p className="card hint">{empty}</p>;
  return (
    <>
      <Failure error={error} onRetry={refetch} />
      <ul className="list">
        {[...rows.values()].map((row) => (
          <li key={row.id}>{children(row)}</li>
        ))}
      </ul>
      {hasNextPage && (
        <button className="secondary" disabled={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {words.more}
        </button>
      )}
    </>
  );
}
