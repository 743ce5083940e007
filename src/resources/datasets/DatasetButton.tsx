import DatasetIcon from '@mui/icons-material/FolderZipOutlined';
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { BooleanInput } from 'react-admin';
import type { DatasetChoice } from '#contract/api/dataset';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { SelectFilterInput } from '../../components/inputs/index.ts';
import type { RecordingFilter } from '../../components/listLink.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { DatasetProgress } from './DatasetProgress.tsx';

const splits = ['80 / 10 / 10', '70 / 15 / 15', '90 / 5 / 5', '80 / 0 / 20'].map((id) => ({ id }));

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
  free_metadata?: boolean;
}

function DatasetDialog({ filter, onClose }: { filter: RecordingFilter; onClose: () => void }) {
  const t = useT();
  const { call } = useConsoleData();
  const start = useCommand(
    ({ split, ...options }: Choice) =>
      call('POST /admin/dataset_exports', {
        query: filter,
        body: {
          ...options,
          split: split ? (split.split('/').map(Number) as DatasetChoice['split']) : undefined,
        },
      }),
    {
      failure: 'dataset.failed',
      refresh: false,
      // The browser's own download writes to disk as the bytes come, so the page never holds the file.
      onDone: ({ url }) => Object.assign(document.createElement('a'), { href: url, download: '' }).click(),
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
      <SelectFilterInput
        source="split"
        label="dataset.split"
        emptyText="dataset.noSplit"
        hint="dataset.splitHelp"
        choices={splits}
        optionText={({ id }) => id}
      />
      <BooleanInput source="wav" label="dataset.wav" helperText={false} />
      <BooleanInput source="free_metadata" label="dataset.freeMetadata" helperText={false} />
    </FormDialog>
  );
}
