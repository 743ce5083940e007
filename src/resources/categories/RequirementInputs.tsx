import { Box, Typography } from '@mui/material';
import { maxValue, minValue, NumberInput } from 'react-admin';
import type { Requirements } from '#contract/api/categories';
import { limits } from '#contract/constants';
import { wholeNumber } from '../../components/inputs/index.ts';
import { useT } from '../../i18n/index.ts';

const seconds = [minValue(0), maxValue(limits.audioSeconds)];
const loudness = [minValue(-70), maxValue(0)];
const validators = {
  min_duration: seconds,
  max_duration: seconds,
  min_loudness: loudness,
  max_loudness: loudness,
  min_sample_rate: [minValue(1), maxValue(1_000_000), wholeNumber],
};
const names = Object.keys(validators) as (keyof Requirements)[];

export function RequirementInputs() {
  const t = useT();
  return (
    <Box role="group" aria-label={t('catalogue.requirements.title')}>
      <Typography variant="h3" component="h2">
        {t('catalogue.requirements.title')}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {t('catalogue.requirements.hint')}
      </Typography>
      <Box sx={{ mt: 2, display: 'grid', gap: 2, gridTemplateColumns: { sm: '1fr 1fr' } }}>
        {names.map((name) => (
          <NumberInput
            key={name}
            source={`requirements.${name}`}
            label={`catalogue.requirements.${name}`}
            helperText={false}
            validate={validators[name]}
          />
        ))}
      </Box>
    </Box>
  );
}

/** Keeps only the edited requirements, so that a save does not undo someone else's change to another. */
export function changedRequirements(now: Requirements | undefined, before: Requirements | undefined) {
  const changed = names.filter((name) => (now?.[name] ?? null) !== (before?.[name] ?? null));
  return changed.length ? Object.fromEntries(changed.map((name) => [name, now?.[name] ?? null])) : before;
}
