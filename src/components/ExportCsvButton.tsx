import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { useDataProvider, useEvent, useListContext, useNotify } from 'react-admin';
import { useErrorText, useFormat, useT } from '../i18n/index.ts';

/** A filter that was typed just before the click is applied within this time, and belongs to the export. */
const filterPauseMs = 400;

/** Saves every row that matches the surrounding list's filter. In a LocalList, pass `local`. */
export function ExportCsvButton({ local }: { local?: boolean }) {
  const t = useT();
  const format = useFormat();
  const errorText = useErrorText();
  const notify = useNotify();
  const dataProvider = useDataProvider();
  const { resource, data, total, sort, filter, filterValues } = useListContext();
  const [progress, setProgress] = useState<{ done: string; total: string }>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const latestQuery = useEvent(() => ({ sort, filter: { ...filterValues, ...filter } }));

  async function start() {
    const { signal } = (running.current = new AbortController());
    const show = (done: number, all = total) =>
      setProgress({ done: format.number(done), total: format.number(all) });
    show(0);
    try {
      const { readAll, saveCsv } = await import('./exportCsv.ts');
      await new Promise((resolve) => setTimeout(resolve, filterPauseMs));
      const query = latestQuery();
      const rows = local
        ? (data ?? [])
        : await readAll(
            (pagination) => dataProvider.getList(resource, { ...query, pagination }),
            show,
            signal,
          );
      saveCsv(resource, rows);
    } catch (error) {
      if (!signal.aborted) notify(errorText(error, 'lists.csv.failed'), { type: 'error' });
    }
    if (!signal.aborted) setProgress(undefined);
  }

  function stop() {
    running.current?.abort();
    setProgress(undefined);
  }

  return (
    <Button
      color="inherit"
      startIcon={<DownloadIcon />}
      disabled={!total && !progress}
      onClick={progress ? stop : start}
      aria-live="polite"
      sx={{ color: 'text.secondary' }}
    >
      {progress ? t('lists.csv.progress', progress) : t('lists.csv.export')}
    </Button>
  );
}
