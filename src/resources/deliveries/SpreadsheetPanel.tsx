import { Box, Button, Stack } from '@mui/material';
import { useRef } from 'react';
import type { Delivery, DeliveryPreview } from '#contract/api/deliveries';
import { mappedFields, type MappedField } from '#contract/deliveries';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { fieldGrid, MoreOptions } from './MoreOptions.tsx';
import { usePicking } from './usePicking.ts';
import type { Choosing } from './usePreview.ts';

type Props = Choosing & { delivery: Delivery; preview: DeliveryPreview };

/** No path starts with a slash, so this cannot be taken for a table in the batch. */
const ATTACHED = '/attached';

const named = (name: string) => ({ id: name, name });

/** Asks which table lists the recordings, and which of its columns holds what. */
export function SpreadsheetPanel({ delivery, preview, choices, choose }: Props) {
  const t = useT();
  const { attached_manifest: attached } = delivery;
  const { tables, sheets, headers, notes } = preview;
  const manifest = preview.choices.manifest ?? (attached ? ATTACHED : undefined);
  const sources = [...(attached ? [{ id: ATTACHED, name: attached }] : []), ...tables.map(named)];
  // With several tables and no choice yet, nothing is shown as chosen, and "none" is a choice like any other.
  const none = { id: '/none', name: t('deliveries.sheet.none') };

  return (
    <Panel
      title={t('deliveries.sheet.title')}
      action={<AttachButton id={delivery.id} isFirst={!sources.length} choose={choose} />}
    >
      <Stack spacing={2.5} sx={{ pt: 0.5 }}>
        <Box sx={fieldGrid}>
          <ChoiceSelect
            fullWidth
            sx={sheets.length > 1 ? undefined : { gridColumn: '1 / -1' }}
            label={t('deliveries.sheet.table')}
            value={manifest === '' ? none.id : manifest}
            choices={[...sources, none]}
            onChange={(id) =>
              choose({ manifest: id === ATTACHED ? undefined : id === none.id ? '' : id, sheet: undefined })
            }
          />
          {sheets.length > 1 && (
            <ChoiceSelect
              fullWidth
              label={t('deliveries.sheet.sheet')}
              value={preview.choices.sheet}
              choices={sheets.map(named)}
              onChange={(sheet) => choose({ sheet })}
            />
          )}
          {headers.length > 0 &&
            mappedFields.map((field) => (
              <ColumnSelect key={field} field={field} preview={preview} choices={choices} choose={choose} />
            ))}
        </Box>
        {(headers.length > 0 || notes.length > 0) && (
          <Box
            component="ul"
            sx={{ m: 0, pl: 2.5, typography: 'body2', color: 'text.secondary', overflowWrap: 'anywhere' }}
          >
            {headers.length > 0 && <li>{t('deliveries.sheet.others')}</li>}
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </Box>
        )}
        <MoreOptions isZip={delivery.source === 'zip'} choices={choices} choose={choose} />
      </Stack>
    </Panel>
  );
}

const oneLine = {
  '& .MuiFormHelperText-root': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
};

function ColumnSelect({
  field,
  preview,
  choices,
  choose,
}: Choosing & { field: MappedField; preview: DeliveryPreview }) {
  const t = useT();
  const { headers } = preview;
  const header = preview.choices.columns?.[field];
  const without =
    field === 'file' ? undefined : t(`deliveries.sheet.${field === 'category' ? 'byFolder' : 'noColumn'}`);
  return (
    <ChoiceSelect
      fullWidth
      sx={oneLine}
      label={t(`deliveries.fields.${field}`)}
      none={without}
      value={header}
      error={field === 'file' && !header}
      helperText={headers.find(({ name }) => name === header)?.examples.join(' · ')}
      choices={headers.map(({ name }) => named(name))}
      onChange={(name = '') => choose({ columns: { ...choices.columns, [field]: name } })}
    />
  );
}

function AttachButton({ id, isFirst, choose }: Pick<Choosing, 'choose'> & { id: string; isFirst: boolean }) {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  const { sendDeliveryFile } = useConsoleData();
  const attach = useCommand((file: File) => sendDeliveryFile(id, 'manifest', file), {
    failure: 'deliveries.sheet.attachFailed',
    onDone: () => choose({ manifest: undefined, sheet: undefined }),
  });
  // A spreadsheet can also be dropped anywhere on the page.
  usePicking(({ spreadsheet }) => spreadsheet && attach.mutate(spreadsheet));
  return (
    <>
      <Button size="small" disabled={attach.isPending} onClick={() => input.current?.click()}>
        {t(isFirst ? 'deliveries.sheet.attach' : 'deliveries.sheet.replace')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) attach.mutate(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}
