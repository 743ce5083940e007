import { attempt, uniq } from 'es-toolkit';
import { findColumns, NoFileColumn } from './columns.ts';
import type { Folder } from './folder.ts';
import { refusal, type Layout, type ManifestRow, type PlanContext } from './plan.ts';
import { isWorkbook, readManifest } from './readManifest.ts';
import { isAudio } from './walk.ts';

const SAMPLED_ROWS = 50;

/** With no column to look for, the header is the widest row above the first one that names a recording. */
const anyHeader: Layout = {
  findColumns: () => ({}),
  keyColumn: () => 0,
  keyName: 'a header',
  noHeader: () => refusal('The manifest has no header. Put a row above its files that names the columns.'),
};

export interface SurveyedColumn {
  name: string;
  /** Its values in the first rows, each once. */
  values: string[];
  /** Most of those are files in the folder. */
  namesFiles: boolean;
}

function columnsOf(rows: ManifestRow[], folder: Folder): SurveyedColumn[] {
  const sample = rows.slice(0, SAMPLED_ROWS);
  const isFile = (value: string) => {
    const [, entry] = attempt(() => folder.find(value, '', { notes: new Set() }));
    return entry !== null && isAudio(entry);
  };
  return uniq(sample.flatMap(({ names }) => names)).map((name) => {
    const cells = sample.map(({ names, values }) => values[names.indexOf(name)] ?? '');
    const texts = cells.map((cell) => (typeof cell === 'object' ? JSON.stringify(cell) : String(cell)));
    const values = uniq(texts).filter((text) => text.trim());
    return { name, values, namesFiles: values.filter(isFile).length > values.length / 2 };
  });
}

async function surveyTable(bytes: Buffer, folder: Folder, options: PlanContext) {
  const context = { ...options, notes: new Set<string>() };
  const rows = await readManifest(bytes, context).catch((error: unknown) => {
    if (!(error instanceof NoFileColumn)) throw error;
    return readManifest(bytes, { ...context, layout: anyHeader });
  });
  return columnsOf(rows, folder);
}

export async function sheetNames(bytes: Buffer) {
  return isWorkbook(bytes) ? (await import('./workbook.ts')).sheetNames(bytes) : [];
}

const listsFiles = (columns: SurveyedColumn[]) =>
  columns.some(({ namesFiles }) => namesFiles) ||
  findColumns(
    columns.map(({ name }) => name),
    {},
  ).file !== undefined;

/**
 * Reads a manifest's columns whatever they are called, so that someone can say which holds what. Of several sheets it
 * takes the one that is asked for, or else the only one that lists files.
 */
export async function surveyManifest(bytes: Buffer, folder: Folder, context: PlanContext) {
  const sheets = await sheetNames(bytes);
  if (sheets.length < 2 || context.sheet)
    return { sheet: context.sheet, columns: await surveyTable(bytes, folder, context) };
  const lists = [];
  for (const sheet of sheets) {
    // A sheet of notes may be no table at all.
    const columns = await surveyTable(bytes, folder, { ...context, sheet }).catch(() => []);
    if (listsFiles(columns)) lists.push({ sheet, columns });
  }
  if (lists[0] && lists.length === 1) return lists[0];
  throw refusal('The workbook has several sheets. Choose the one that lists the files.');
}
