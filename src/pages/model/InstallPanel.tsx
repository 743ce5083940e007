import InstallIcon from '@mui/icons-material/DownloadRounded';
import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import { useRef } from 'react';
import type { ModelStatus } from '#contract/api/model';
import { Panel } from '../../components/Panel.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** Has the server fetch the model, or sends it the model's file. */
export function InstallPanel({ status: { url, size, download } }: { status: ModelStatus }) {
  const t = useT();
  const format = useFormat();
  const dataProvider = useConsoleData();
  const picker = useRef<HTMLInputElement>(null);
  const fetching = useCommand(() => dataProvider.call('POST /admin/model/install'), {
    failure: 'model.install.failed',
  });
  const sending = useCommand((file: File) => dataProvider.installModel(file), {
    failure: 'model.install.failed',
    success: () => t('model.install.done'),
  });
  const isDownloading = download?.error === null;
  const busy = isDownloading || fetching.isPending || sending.isPending;
  const megabytes = (bytes: number) => t('model.install.megabytes', { value: format.number(bytes / 1e6, 1) });
  const progress = isDownloading
    ? t('model.install.downloading', { done: megabytes(download.done), size: megabytes(size) })
    : sending.isPending && t('model.install.uploading');

  return (
    <Box sx={{ maxWidth: 640, overflowWrap: 'anywhere' }}>
      <Panel title={t('model.install.title')}>
        <Stack sx={{ gap: 2 }}>
          <Typography variant="body2">{t('model.install.text', { size: megabytes(size) })}</Typography>
          {download?.error && !busy && (
            <Alert severity="error">
              <Box sx={{ fontWeight: 580 }}>{t('model.install.failed')}</Box>
              {download.error}
            </Alert>
          )}
          <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
            <Button
              variant="contained"
              startIcon={<InstallIcon />}
              disabled={busy}
              onClick={() => fetching.mutate()}
            >
              {t(download?.error ? 'model.install.again' : 'model.install.button')}
            </Button>
            <Button variant="outlined" disabled={sending.isPending} onClick={() => picker.current?.click()}>
              {t('model.install.file')}
            </Button>
            <input
              ref={picker}
              type="file"
              hidden
              onChange={({ target }) => {
                if (target.files?.[0]) sending.mutate(target.files[0]);
                // Otherwise choosing the same file again would do nothing.
                target.value = '';
              }}
            />
          </Stack>
          {progress && (
            <div>
              <LinearProgress
                aria-label={progress}
                variant={isDownloading ? 'determinate' : 'indeterminate'}
                value={isDownloading ? Math.min(100, (100 * download.done) / size) : undefined}
              />
              <Typography variant="caption" color="textSecondary">
                {progress}
              </Typography>
            </div>
          )}
          <Typography variant="caption" color="textSecondary">
            {t('model.install.source', { url })}
            <br />
            {t('model.install.fileHint')}
          </Typography>
        </Stack>
      </Panel>
    </Box>
  );
}
