import { unzipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/node';
import { Refusal } from '../errors.ts';
import { layoutOf } from './columns.ts';
import { dayNumberOf, FIRST_DAY_NUMBER } from './dates.ts';
import { checkLimit, quoted, quotedList, refusal, type ManifestRow, type PlanContext } from './plan.ts';
import { findHeader, HEADER_ROWS, rowsUnder, usedWidth, type Row } from './table.ts';

/** The tag of a cell that has a value, with the letters of its column and the number of its row. */
const FILLED_CELL = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** These cells look filled in a spreadsheet program, but have no value in the file. */
const SEEMINGLY_FILLED: [RegExp, string][] = [
  [
    /<(\w+:)?mergeCell ref="[A-Z]+(\d+):[A-Z]+(?!\2")\d/,
    'Cells that are merged down count only for their first row. Unmerge them and fill each.',
  ],
  [
    /<\/(\w+:)?f>(<v ?\/>|<v><\/v>)?<\/(\w+:)?c>/,
    'A formula that has no saved result counts as empty. Open the workbook and save it again.',
  ],
];

/** Reads the sheet that --sheet names, or else the only one that has a file column. */
export async function readWorkbook(bytes: Buffer, context: PlanContext): Promise<ManifestRow[]> {
  const layout = layoutOf(context);
  const { sheets, notes } = await sheetsOf(bytes);
  for (const note of notes) context.notes.add(note);
  const allowed = sheets.filter(({ sheet }) => sheet === (context.sheet ?? sheet));
  if (context.sheet && allowed.length === 0)
    throw refusal(`The workbook has no sheet ${quoted(context.sheet)}, only ${namesOf(sheets)}.`);
  const lists = allowed.flatMap((sheet) => {
    const header = findHeader(tableOf(sheet), context);
    return header ? [{ ...sheet, header }] : [];
  });
  const [list] = lists;
  if (!list) {
    const firstRows = allowed.flatMap((sheet) => tableOf(sheet).slice(0, 2));
    throw layout.noHeader(firstRows.flatMap(({ cells }) => cells).filter(Boolean), context);
  }
  if (lists.length > 1)
    throw refusal(
      `The sheets ${namesOf(lists)} each ${context.layout ? `have ${layout.keyName}` : 'list files'}. Choose one with --sheet.`,
    );
  if (allowed.length > 1)
    context.notes.add(`Read the sheet ${quoted(list.sheet)}. No other has ${layout.keyName}.`);
  return rowsUnder(list.header, tableOf(list, list.header.columns.submitted_at), context);
}

const namesOf = (sheets: Sheet[]) => quotedList(sheets.map(({ sheet }) => sheet));

export const sheetNames = async (bytes: Buffer) => (await sheetsOf(bytes)).sheets.map(({ sheet }) => sheet);

/** A preview looks at one workbook several times, so it is parsed once for as long as its bytes are in use. */
const parsed = new WeakMap<Buffer, ReturnType<typeof readSheets>>();

function sheetsOf(bytes: Buffer) {
  const sheets = parsed.get(bytes) ?? readSheets(bytes);
  parsed.set(bytes, sheets);
  return sheets;
}

async function readSheets(bytes: Buffer): Promise<{ sheets: Sheet[]; notes: string[] }> {
  try {
    const sheets = unpackSheets(bytes);
    checkSize(sheets);
    const notes = SEEMINGLY_FILLED.flatMap(([sign, note]) =>
      sheets.some((xml) => sign.test(xml)) ? note : [],
    );
    return { sheets: await readXlsxFile(bytes, { trim: false }), notes };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = 'The manifest is not an xlsx workbook, or is damaged or protected by a password.';
    throw refusal(`${cause} Save it as xlsx or CSV.`);
  }
}

/** Gives the XML of each sheet. */
function unpackSheets(bytes: Buffer): string[] {
  let unpackedMb = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) unpackedMb += originalSize / 2 ** 20;
      checkLimit(unpackedMb, 'MB unpacked');
      return /worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  return Object.values(sheets).map((xml) => new TextDecoder().decode(xml));
}

/** The library fills the whole rectangle up to a sheet's furthest cell, so that is measured first. */
function checkSize(sheets: string[]): void {
  let cellCount = 0;
  for (const xml of sheets) {
    let [width, height] = [0, 0];
    for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
      const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
      [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
    }
    cellCount += width * height;
    checkLimit(height - HEADER_ROWS, 'rows');
    checkLimit(cellCount, 'cells');
  }
}

function tableOf({ data }: Sheet, dateColumn?: number): Row[] {
  const rows = data.map((cells, index) => ({
    line: index + 1,
    cells: cells.map((cell, column) => cellText(cell, column === dateColumn)),
  }));
  return rows.filter(({ cells }) => usedWidth(cells) > 0);
}

function cellText(cell: unknown, isSubmittedAt: boolean): string {
  // A sheet keeps 15 digits. Longer numbers are written as it shows them, so that such an id is refused.
  if (typeof cell === 'number' && Math.abs(cell) >= 1e15) return cell.toExponential(14).toUpperCase();
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? '');
  // A date cell is a day number with a format, and in submitted_at it is checked like any other day number.
  const dayNumber = dayNumberOf(cell);
  if (isSubmittedAt && !(dayNumber >= FIRST_DAY_NUMBER)) return String(dayNumber);
  // A length such as 5.25 s is a time on day 0, and keeps its hundredths. A date is rounded to the second.
  const stepMs = dayNumber < 1 ? 10 : 1000;
  const text = new Date(Math.round(cell.getTime() / stepMs) * stepMs).toJSON() ?? '';
  const [day = '', time = ''] = text.split(/T|\.000Z|Z/);
  if (dayNumber < 1) return time;
  return time === '00:00:00' ? day : `${day} ${time}`;
}
