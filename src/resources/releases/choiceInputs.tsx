import { Alert, Box } from '@mui/material';
import { BooleanInput, required, SelectInput, TextArrayInput, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { ReleaseChoices } from '#contract/api/releases';
import { choicesOf, SelectFilterInput } from '../../components/inputs/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { SplitInput, TagsWarning } from '../datasets/index.ts';
import type { ReleaseForm } from './releaseForm.ts';
import { rateText } from './wording.ts';

const usualRates = [8000, 16_000, 22_050, 32_000, 44_100, 48_000];

interface Props {
  /** The choices that the form started from. A command may have chosen values that are not among the usual ones. */
  earlier: ReleaseChoices | undefined;
}

/** Only the first split can start from the sides of a data set export. Later ones keep the sides that are there. */
export function SplitInputs({ earlier, isFirstSplit }: Props & { isFirstSplit: boolean }) {
  const t = useT();
  const { split, from_export } = useWatch<ReleaseForm>();
  return (
    <>
      <SplitInput hint={false} also={earlier?.split} />
      {split && <Alert severity="info">{t('releases.create.forGood')}</Alert>}
      {split && isFirstSplit && (
        <>
          <BooleanInput source="from_export" label="releases.create.fromExport" helperText={false} />
          {from_export && (
            <TextInput source="seed" label="releases.choices.seed" helperText="releases.create.seedHint" />
          )}
        </>
      )}
    </>
  );
}

export function AudioInputs({ earlier }: Props) {
  const t = useT();
  const format = useFormat();
  const isWav = useWatch<ReleaseForm>().audio !== 'originals';
  const rates = new Set(earlier?.rate ? [...usualRates, earlier.rate] : usualRates);
  return (
    <>
      <Box
        sx={{ display: 'grid', gap: 2, gridAutoFlow: { sm: 'column' }, gridAutoColumns: 'minmax(0, 1fr)' }}
      >
        <SelectInput
          source="audio"
          label="releases.audio"
          choices={choicesOf(['wav', 'originals'], 'releases')}
          helperText={false}
          validate={required()}
        />
        {isWav && (
          <SelectFilterInput
            source="rate"
            label="releases.create.rate"
            emptyText="releases.create.ownRate"
            choices={[...rates].map((id) => ({ id }))}
            optionText={({ id }) => rateText(id, t, format)}
          />
        )}
      </Box>
      {isWav ? (
        <BooleanInput source="mono" label="releases.create.mono" helperText={false} />
      ) : (
        <TagsWarning />
      )}
    </>
  );
}

export const ContentInputs = () => (
  <>
    <Box sx={{ mt: -1 }}>
      <BooleanInput source="without_speech" label="releases.create.withoutSpeech" helperText={false} />
      <BooleanInput source="source_names" label="dataset.sourceNames" helperText={false} />
    </Box>
    {/* With autoSelect, a key that was typed without Enter is kept too. */}
    <TextArrayInput
      autoSelect
      source="metadata_keys"
      label="releases.choices.metadataKeys"
      helperText="releases.create.keysHint"
    />
  </>
);
