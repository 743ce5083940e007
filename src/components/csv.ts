import { BYTE_ORDER_MARK, csvLine } from '#contract/csv';

type Row = Record<string, unknown>;

/** An object with more keys than this, over all rows, is not spread into columns but kept as JSON. */
const maxColumnsPerObject = 20;

const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const own = (row: unknown, key: string) => (isRow(row) && Object.hasOwn(row, key) ? row[key] : undefined);

function keysOf(values: readonly unknown[]) {
  const keys = new Set<string>();
  for (const value of values) if (isRow(value)) for (const key of Object.keys(value)) keys.add(key);
  return [...keys];
}

/** A column for each field, and for each field of a nested record: `category.name`. */
function columnsOf(rows: readonly object[]) {
  return keysOf(rows).flatMap((name) => {
    const read = (row: object) => own(row, name);
    const values = rows.map(read);
    const inner = keysOf(values);
    const mixed = values.some((value) => value != null && !isRow(value));
    if (!inner.length || inner.length > maxColumnsPerObject || mixed) return [{ name, read }];
    return inner.map((key) => ({ name: `${name}.${key}`, read: (row: object) => own(read(row), key) }));
  });
}

/** Writes records as a CSV file, with a column for each field. */
export function toCsv(rows: readonly object[]) {
  const columns = columnsOf(rows);
  const body = rows.map((row) => csvLine(columns.map(({ read }) => read(row))));
  return `${BYTE_ORDER_MARK}${csvLine(columns.map(({ name }) => name))}${body.join('')}`;
}
