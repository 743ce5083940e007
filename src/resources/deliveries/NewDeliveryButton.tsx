import AddIcon from '@mui/icons-material/Add';
import ZipIcon from '@mui/icons-material/FolderZipOutlined';
import FolderIcon from '@mui/icons-material/FolderOutlined';
import TableIcon from '@mui/icons-material/TableChartOutlined';
import { Autocomplete, Button, Chip, Stack, TextField } from '@mui/material';
import { useState } from 'react';
import { useGetList, useNotify } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import type { Company } from '#contract/api/companies';
import { slugOf } from '#contract/categories';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { allRows, useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useFormat, useT } from '../../i18n/index.ts';
import { deliveryPath } from '../companies/index.ts';
import type { Batch, Picked } from './batch.ts';
import { BatchDropZone } from './BatchDropZone.tsx';
import { sendBatch } from './uploads.ts';
import { useLimitWords, usePicking, type Picking } from './usePicking.ts';
import { sizeText } from './wording.ts';

const nothing: Picked = { batch: undefined, spreadsheet: undefined };
const NAME_LENGTH = 100;

/** Dropping a batch anywhere on the page opens the dialog too. */
export function NewDeliveryButton() {
  const t = useT();
  const [picked, setPicked] = useState<Picked>();
  const picking = usePicking(({ batch, spreadsheet }) =>
    setPicked((old) => ({ batch: batch ?? old?.batch, spreadsheet: spreadsheet ?? old?.spreadsheet })),
  );
  return (
    <>
      <Button variant="contained" startIcon={<AddIcon />} onClick={() => setPicked(nothing)}>
        {t('deliveries.add.button')}
      </Button>
      {picked && <NewDeliveryDialog picked={picked} picking={picking} onChange={setPicked} />}
    </>
  );
}

interface Props {
  picked: Picked;
  picking: Picking;
  /** Undefined closes the dialog. */
  onChange: (picked: Picked | undefined) => void;
}

function NewDeliveryDialog({ picked, picking, onChange }: Props) {
  const t = useT();
  const format = useFormat();
  const notify = useNotify();
  const errorText = useErrorText();
  const navigate = useNavigate();
  const provider = useConsoleData();
  const limitWords = useLimitWords();
  const { data: companies = [] } = useGetList<Company>('companies', {
    pagination: allRows,
    filter: { archived: false },
  });
  const { batch, spreadsheet } = picked;
  const [typedName, setName] = useState<string>();
  const [company, setCompany] = useState('');
  const name = typedName ?? batch?.name.replace(/\.zip$/i, '').slice(0, NAME_LENGTH) ?? '';
  const isNewCompany = company.trim() && !companies.some((known) => slugOf(known.name) === slugOf(company));

  async function addDraft(chosen: Batch) {
    const { source, bytes, listingSize } = chosen;
    const body = {
      name,
      company,
      source,
      source_name: chosen.name,
      size: bytes.size,
      listing_size: listingSize,
    };
    const { id } = await provider.call('POST /admin/deliveries', { body });
    void sendBatch(provider, id, chosen);
    // The draft exists by now, and its page can take the spreadsheet again.
    if (spreadsheet)
      await provider
        .sendDeliveryFile(id, 'manifest', spreadsheet)
        .catch((error: unknown) =>
          notify(errorText(error, 'deliveries.sheet.attachFailed'), { type: 'error' }),
        );
    return id;
  }
  const add = useCommand(addDraft, {
    failure: 'deliveries.add.failed',
    onDone: (id) => navigate(deliveryPath(id)),
  });

  return (
    <ActionDialog
      size="sm"
      title={t('deliveries.add.button')}
      text={t('deliveries.add.text')}
      submit={{
        label: t('deliveries.add.confirm'),
        run: () => batch && add.mutate(batch),
        busy: add.isPending,
        disabled: !batch || !name.trim() || !company.trim(),
      }}
      onClose={() => onChange(undefined)}
    >
      <BatchDropZone
        picking={picking}
        title={t('deliveries.pick.drop')}
        hint={t('deliveries.pick.limits', limitWords)}
      />
      {(batch ?? spreadsheet) && (
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
          {batch && (
            <Chip
              icon={batch.source === 'zip' ? <ZipIcon /> : <FolderIcon />}
              label={`${batch.name} · ${sizeText(batch.bytes.size, format)}`}
              onDelete={() => onChange({ ...picked, batch: undefined })}
            />
          )}
          {spreadsheet && (
            <Chip
              icon={<TableIcon />}
              label={spreadsheet.name}
              onDelete={() => onChange({ ...picked, spreadsheet: undefined })}
            />
          )}
        </Stack>
      )}
      <Autocomplete
        freeSolo
        forcePopupIcon={companies.length > 0}
        disableClearable
        openText={t('deliveries.add.listCompanies')}
        closeText={t('common.close')}
        options={companies.map((known) => known.name)}
        inputValue={company}
        onInputChange={(_, text) => setCompany(text.slice(0, NAME_LENGTH))}
        renderInput={(input) => (
          <TextField
            {...input}
            label={t('submission.admin.company')}
            helperText={t(isNewCompany ? 'deliveries.add.newCompany' : 'deliveries.add.companyHint')}
          />
        )}
      />
      <TextField
        label={t('forms.name')}
        value={name}
        onChange={({ target }) => setName(target.value.slice(0, NAME_LENGTH))}
      />
    </ActionDialog>
  );
}
