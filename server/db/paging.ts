import { asc, desc, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { queryRows, type Db } from './db.ts';

export interface PageParams {
  skip: number;
  limit: number;
  sort_order?: 'asc' | 'desc';
}

interface ListQuery<Row extends { id: unknown }> {
  /** What follows FROM, with its WHERE. It has a column `id`. */
  from: SQL;
  /** Ends with the id, so that no page repeats or skips a row. */
  order: SQLWrapper[];
  count(db: Db): Promise<number>;
  /** Paging the ids first and joining after keeps a deep page cheap. */
  load(db: Db, ids: Row['id'][]): Promise<Row[]>;
}

const DEEP_OFFSET = 2000;

/** A page with its exact total. One in the far half is counted from the end, so the last is as quick as the first. */
export function readPage<Row extends { id: string | number }>(
  db: Db,
  page: PageParams,
  listing: ListQuery<Row>,
) {
  async function read(tx: Db) {
    const total_count = await listing.count(tx);
    const limit = Math.min(page.limit, total_count - page.skip);
    if (limit <= 0) return { data: [], total_count };
    const fromEnd = page.skip > DEEP_OFFSET && page.skip > total_count / 2;
    const order = listing.order.map((page.sort_order === 'asc') !== fromEnd ? asc : desc);
    const offset = fromEnd ? total_count - page.skip - limit : page.skip;
    const query = sql`select id from ${listing.from} order by ${sql.join(order, sql`, `)} offset ${offset} limit ${limit}`;
    const ids = (await queryRows<Pick<Row, 'id'>>(tx, query)).map(({ id }) => id);
    if (fromEnd) ids.reverse();
    const loaded = new Map((await listing.load(tx, ids)).map((row) => [String(row.id), row]));
    return { data: ids.flatMap((id) => loaded.get(String(id)) ?? []), total_count };
  }
  // Counting from the end needs the total and the rows to come from one moment.
  return page.skip > DEEP_OFFSET ? db.transaction(read, { isolationLevel: 'repeatable read' }) : read(db);
}

export const asPage = <Row>(data: Row[]) => ({ data, total_count: data.length });
