import { useEffect, useEffectEvent } from 'react';
import { type Identifier, type RaRecord, useListContext, useStore } from 'react-admin';
import { useLocation } from 'react-router-dom';

interface Ticked {
  /** The screen and the filter under which the rows were ticked. */
  list?: string;
  /** Each row as it was last shown, and the page that showed it. */
  rows: { id: Identifier; record?: RaRecord; page?: string }[];
}

const nothing: Ticked = { rows: [] };
const useTicked = () => useStore<Ticked>(`${useListContext().resource}.selectedRows`, nothing);

/** The ticked records of the surrounding list as they were last shown, on whichever page. */
export const useSelectedRecords = <Row extends RaRecord>() =>
  useTicked()[0].rows.flatMap(({ record }) => (record ? [record as Row] : []));

/**
 * react-admin keeps a list's ticks until they are cleared, so they survive opening a row. This clears them when the
 * screen or the filter changes, and unticks a row that is no longer on its page, so that no action reaches a row unseen.
 */
export function PruneSelection() {
  const { pathname } = useLocation();
  const { filter, filterValues, page, perPage, sort, data, isPlaceholderData, selectedIds, onSelect } =
    useListContext();
  const [ticked, setTicked] = useTicked();
  const list = JSON.stringify([pathname, filter, filterValues]);
  const thisPage = JSON.stringify([page, perPage, sort]);

  const prune = useEffectEvent(() => {
    if (ticked.list !== list) {
      setTicked({ list, rows: [] });
      return onSelect([]);
    }
    if (!data || isPlaceholderData) return;
    const rows = selectedIds.flatMap((id) => {
      const record = data.find((row) => row.id === id);
      if (record) return { id, record, page: thisPage };
      const earlier: Ticked['rows'][number] = ticked.rows.find((row) => row.id === id) ?? { id };
      return earlier.page === thisPage ? [] : earlier;
    });
    setTicked({ list, rows });
    if (rows.length < selectedIds.length) onSelect(rows.map(({ id }) => id));
  });
  useEffect(() => prune(), [list, data, isPlaceholderData, selectedIds]);
  return null;
}
