import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import type { Release } from '#contract/api/releases';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { DatasetProgress, startDownload, TagsWarning } from '../datasets/index.ts';
import { useReleases } from './useReleases.ts';

export function DownloadButton({ release }: { release: Release }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="contained" startIcon={<DownloadIcon />} onClick={() => setOpen(true)}>
        {t('releases.download.button')}
      </Button>
      {open && <DownloadDialog release={release} onClose={() => setOpen(false)} />}
    </>
  );
}

function DownloadDialog({
  release: { id, name, choices },
  onClose,
}: {
  release: Release;
  onClose: () => void;
}) {
  const t = useT();
  const { call } = useConsoleData();
  const others = useReleases().data?.data.filter((other) => other.id !== id) ?? [];
  const [sinceName, setSinceName] = useState<string>();
  const start = useCommand(
    ({ since }: { since?: string | null }) =>
      call('POST /admin/releases/:id/exports', { params: { id }, body: { since: since || undefined } }),
    {
      failure: 'releases.download.failed',
      refresh: false,
      onDone(started, { since }) {
        setSinceName(others.find((other) => other.id === since)?.name);
        startDownload(started);
      },
    },
  );
  const title = t('releases.download.title', { name });
  if (start.data)
    return (
      <ActionDialog title={title} onClose={onClose}>
        <DatasetProgress
          started={start.data}
          doneText={sinceName && t('releases.download.sinceDone', { name: sinceName })}
        />
      </ActionDialog>
    );
  return (
    <FormDialog
      title={title}
      text={t('releases.download.text')}
      command={start}
      submit={{ label: t('releases.download.button') }}
      onClose={onClose}
    >
      {others.length > 0 && (
        <SelectFilterInput
          source="since"
          label="releases.download.contents"
          emptyText="releases.download.whole"
          hint="releases.download.sinceHint"
          choices={others}
          optionText={(other) => t('releases.download.since', { name: other.name })}
        />
      )}
      {choices.originals && <TagsWarning />}
    </FormDialog>
  );
}
