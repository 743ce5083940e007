/** Excel needs this at the start of a file to read it as UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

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

/** Writes a line as in RFC 4180. It is for people, so a formula gets an apostrophe. */
export const csvLine = (values: unknown[]) => `${values.map(cell).join(',') || '""'}\r\n`;
