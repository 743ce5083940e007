import { ArrayInput, SimpleFormIterator, TextInput } from 'react-admin';
import { notBlank } from '../../components/inputs/index.ts';
import type { MessageKey } from '../../i18n/index.ts';

export type MetadataRow = { key: string; value?: string | null };

function uniqueKeys(rows?: MetadataRow[]) {
  const keys = (rows ?? []).flatMap(({ key }) => key?.trim() || []);
  return new Set(keys).size < keys.length ? 'corrections.fields.repeatedKey' : undefined;
}

/** Edits metadata as rows of a key and a value. */
export const MetadataInput = ({ source, helperText }: { source: string; helperText: MessageKey }) => (
  <ArrayInput source={source} label="submission.metadata" helperText={helperText} validate={uniqueKeys}>
    <SimpleFormIterator
      inline
      disableReordering
      disableClear
      sx={{
        mt: 1,
        '&& .RaSimpleFormIterator-line': { display: 'flex', py: 0.75, border: 0, alignItems: 'flex-start' },
        '&& .RaSimpleFormIterator-form': {
          flexDirection: 'row',
          flex: 1,
          flexWrap: 'nowrap',
          gap: 1,
          '& > *': { flex: 1, width: 'auto' },
        },
        '&& .RaSimpleFormIterator-action': { m: '3px 0 0 4px', visibility: 'visible' },
      }}
    >
      <TextInput source="key" label="corrections.fields.key" helperText={false} validate={notBlank()} />
      <TextInput source="value" label="corrections.fields.value" helperText={false} multiline />
    </SimpleFormIterator>
  </ArrayInput>
);
