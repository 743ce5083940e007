import { asc, desc, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { idsOf, queryRows, type Db } from './db.ts';

export interface PageParams {
  skip: number;
  limit: number;
  sort_order?: 'asc' | 'desc';
}

interface ListQuery<Row extends { id: unknown }> {
  /** The FROM and WHERE clauses, without the word FROM. They must give a column `id`. */
  from: SQL;
  /** The sort keys. The last must be the id, so that no page repeats or skips a row. */
  order: SQLWrapper[];
  /** Set this where the first key can be null. Such rows then come last in both directions. */
  nullsLast?: boolean;
  count(db: Db): Promise<number>;
  /** Loads the rows of one page. Only ids are paged, so the rows that a deep page skips are never joined. */
  load(db: Db, ids: Row['id'][]): Promise<Row[]>;
}

const DEEP_OFFSET = 2000;

/** Reads a page and the exact total. A late page is read from the end, so that the last is as quick as the first. */
export function readPage<Row extends { id: string | number }>(
  db: Db,
  page: PageParams,
  list: ListQuery<Row>,
) {
  async function read(tx: Db) {
    const total_count = await list.count(tx);
    const limit = Math.min(page.limit, total_count - page.skip);
    if (limit <= 0) return { data: [], total_count };
    const fromEnd = page.skip > DEEP_OFFSET && page.skip > total_count / 2;
    const ascending = page.sort_order === 'asc' ? !fromEnd : fromEnd;
    const order = list.order.map(ascending ? asc : desc);
    if (list.nullsLast) order[0] = sql`${order[0]} nulls ${sql.raw(fromEnd ? 'first' : 'last')}`;
    const offset = fromEnd ? total_count - page.skip - limit : page.skip;
    const query = sql`select id from ${list.from} order by ${sql.join(order, sql`, `)} offset ${offset} limit ${limit}`;
    const ids = idsOf(await queryRows<Pick<Row, 'id'>>(tx, query));
    if (fromEnd) ids.reverse();
    const loaded = new Map((await list.load(tx, ids)).map((row) => [String(row.id), row]));
    return { data: ids.flatMap((id) => loaded.get(String(id)) ?? []), total_count };
  }
  // Reading from the end needs the total and the rows to come from one moment.
  return page.skip > DEEP_OFFSET ? db.transaction(read, { isolationLevel: 'repeatable read' }) : read(db);
}

/** Gives a complete list the shape of a page. */
export const asPage = <Row>(data: Row[]) => ({ data, total_count: data.length });
