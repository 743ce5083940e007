type Row = Record<string, unknown>;

/** An object with more keys than this, over all rows, is not spread into columns but kept as JSON. */
const maxColumnsPerObject = 20;

const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const own = (row: unknown, key: string) => (isRow(row) && Object.hasOwn(row, key) ? row[key] : undefined);

// Spreadsheets skip leading blanks, and some take the full-width signs as well.
const formula = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

function textOf(value: unknown): string {
  if (value == null) return '';
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value.join('; ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Text is always quoted, so that a spreadsheet that splits on semicolons cannot start a formula inside it. */
function cell(value: unknown) {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text = textOf(value);
  return text && `"${formula.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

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

/** RFC 4180, with the byte-order mark that Excel needs to read UTF-8. It is for people: formulas get an apostrophe. */
export function toCsv(rows: readonly object[]) {
  const columns = columnsOf(rows);
  const line = (values: unknown[]) => `${values.map(cell).join(',') || '""'}\r\n`;
  const body = rows.map((row) => line(columns.map(({ read }) => read(row))));
  return `\uFEFF${line(columns.map(({ name }) => name))}${body.join('')}`;
}
