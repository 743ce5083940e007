import DatasetIcon from '@mui/icons-material/FolderZipOutlined';
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { BooleanInput, FormDataConsumer } from 'react-admin';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import type { RecordingFilter } from '../../components/listLink.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { DatasetProgress } from './DatasetProgress.tsx';
import { sharesOf, SplitInput } from './SplitInput.tsx';
import { startDownload } from './startDownload.ts';
import { TagsWarning } from './TagsWarning.tsx';

/** Exports the approved recordings among those that `filter` matches. */
export function DatasetButton({ filter }: { filter: RecordingFilter }) {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" startIcon={<DatasetIcon />} onClick={() => setOpen(true)}>
        {t('dataset.button')}
      </Button>
      {open && <DatasetDialog filter={filter} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Choice {
  split?: string | null;
  wav?: boolean;
  source_names?: boolean;
  free_metadata?: boolean;
}

function DatasetDialog({ filter, onClose }: { filter: RecordingFilter; onClose: () => void }) {
  const t = useT();
  const { call } = useConsoleData();
  const start = useCommand(
    ({ split, ...options }: Choice) =>
      call('POST /admin/dataset_exports', {
        query: filter,
        body: { ...options, split: sharesOf(split) },
      }),
    {
      failure: 'dataset.failed',
      refresh: false,
      onDone: startDownload,
    },
  );
  if (start.data)
    return (
      <ActionDialog title={t('dataset.button')} onClose={onClose}>
        <DatasetProgress started={start.data} />
      </ActionDialog>
    );

  const filtered = Object.values(filter).some((value) => value !== undefined);
  return (
    <FormDialog
      title={t('dataset.button')}
      text={t('dataset.text')}
      command={start}
      submit={{ label: t('dataset.start') }}
      onClose={onClose}
    >
      <Alert severity="info">{t(filtered ? 'dataset.filtered' : 'dataset.unfiltered')}</Alert>
      <SplitInput hint="dataset.splitHelp" />
      <BooleanInput source="wav" label="dataset.wav" helperText={false} />
      <FormDataConsumer<Choice>>{({ formData }) => !formData.wav && <TagsWarning />}</FormDataConsumer>
      <BooleanInput source="source_names" label="dataset.sourceNames" helperText={false} />
      <BooleanInput source="free_metadata" label="dataset.freeMetadata" helperText={false} />
    </FormDialog>
  );
}
