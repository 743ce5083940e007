import { format } from 'date-fns';
import saveAs from 'file-saver';
import type { RaRecord } from 'react-admin';
import { limits } from '#contract/constants';
import { toCsv } from './csv.ts';

type ReadPage = (pagination: {
  page: number;
  perPage: number;
}) => Promise<{ data: RaRecord[]; total?: number }>;

/** Reads every row of a paged list once, even if new rows shift the pages meanwhile. */
export async function readAll(
  readPage: ReadPage,
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
) {
  const rows = new Map<RaRecord['id'], RaRecord>();
  let perPage: number = limits.pageRows;
  for (let page = 1; ; page++) {
    const { data, total = 0 } = await readPage({ page, perPage });
    signal.throwIfAborted();
    for (const row of data) rows.set(row.id, row);
    onProgress(rows.size, Math.max(total, rows.size));
    // Another server may cap a page at fewer rows.
    if (page === 1) perPage = Math.min(perPage, data.length);
    if (!data.length || page * perPage >= total) return [...rows.values()];
  }
}

// A row's waveform is a picture, and means nothing in a spreadsheet.
const withoutWaveform = (row: object) =>
  Object.fromEntries(Object.entries(row).filter(([key]) => key !== 'waveform'));

export const saveCsv = (name: string, rows: readonly object[]) =>
  saveAs(
    new Blob([toCsv(rows.map(withoutWaveform))], { type: 'text/csv;charset=utf-8' }),
    `${name}-${format(Date.now(), 'yyyy-MM-dd')}.csv`,
  );
