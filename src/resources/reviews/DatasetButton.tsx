import DatasetIcon from '@mui/icons-material/FolderZipOutlined';
import { Button, Checkbox, FormControlLabel, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import type { DatasetChoice } from '#contract/api/dataset';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { CategorySelect } from '../categories/index.ts';
import { DatasetProgress } from './DatasetProgress.tsx';

const splits = ['80 / 10 / 10', '70 / 15 / 15', '90 / 5 / 5', '80 / 0 / 20'];

export function DatasetButton() {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="outlined" startIcon={<DatasetIcon />} onClick={() => setOpen(true)}>
        {t('dataset.button')}
      </Button>
      {open && <DatasetDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function DatasetDialog({ onClose }: { onClose: () => void }) {
  const t = useT();
  const { call } = useConsoleData();
  const [choice, setChoice] = useState<Partial<DatasetChoice>>({});
  const choose = (change: Partial<DatasetChoice>) => setChoice({ ...choice, ...change });
  const start = useCommand(() => call('POST /admin/dataset_exports', { body: choice }), {
    failure: 'dataset.failed',
    // The browser's own download writes to disk as the bytes come, so the page never holds the file.
    onDone: ({ url }) => Object.assign(document.createElement('a'), { href: url, download: '' }).click(),
  });
  if (start.data)
    return (
      <ActionDialog title={t('dataset.button')} onClose={onClose}>
        <DatasetProgress started={start.data} />
      </ActionDialog>
    );

  const date = (name: 'from' | 'to') => (
    <TextField
      type="date"
      label={t(`dataset.${name}`)}
      value={choice[name] ?? ''}
      onChange={(event) => choose({ [name]: event.target.value || undefined })}
      slotProps={{ inputLabel: { shrink: true } }}
      sx={{ flex: 1, minWidth: 0 }}
    />
  );
  const option = (name: 'wav' | 'free_metadata', label: string) => (
    <FormControlLabel
      label={label}
      control={<Checkbox checked={!!choice[name]} onChange={(_, on) => choose({ [name]: on })} />}
    />
  );
  return (
    <ActionDialog
      title={t('dataset.button')}
      text={t('dataset.text')}
      submit={{ label: t('dataset.start'), run: start.mutate, busy: start.isPending }}
      onClose={onClose}
    >
      <CategorySelect fullWidth value={choice.category} onChange={(category) => choose({ category })} />
      <Stack direction="row" sx={{ gap: 1 }}>
        {date('from')}
        {date('to')}
      </Stack>
      <ChoiceSelect
        fullWidth
        label={t('dataset.split')}
        none={t('dataset.noSplit')}
        helperText={t('dataset.splitHelp')}
        choices={splits.map((id) => ({ id, name: id }))}
        value={choice.split?.join(' / ')}
        onChange={(shares) => choose({ split: shares?.split('/').map(Number) as DatasetChoice['split'] })}
      />
      <Stack>
        {option('wav', t('dataset.wav'))}
        {option('free_metadata', t('dataset.freeMetadata'))}
      </Stack>
    </ActionDialog>
  );
}
