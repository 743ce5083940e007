import AddIcon from '@mui/icons-material/AddRounded';
import { Button, Chip, Stack, Typography } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { AutocompleteArrayInput, useRecordContext } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { limits } from '#contract/constants';
import { useApiQuery } from '../../dataProvider/index.ts';
import { type MessageKey, useT } from '../../i18n/index.ts';

const TYPING_MS = 300;

/** Gives the name once the admin has paused in typing it. */
function useSettledName() {
  const name: string = (useWatch({ name: 'name' }) ?? '').trim().slice(0, 100);
  const [settled, setSettled] = useState(name);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(name), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return settled;
}

/** Chooses the sound model's classes that a category means. With null, they follow from its name. */
export function SoundsInput() {
  const t = useT();
  const isNew = !useRecordContext();
  const { setValue } = useFormContext();
  const sounds: string[] | null | undefined = useWatch({ name: 'sounds' });
  const { data, error } = useApiQuery(
    'GET /admin/model/classes',
    { query: { name: useSettledName() } },
    { placeholderData: keepPreviousData },
  );
  const classes = data?.classes;
  const choices = useMemo(
    () => [...new Set([...(sounds ?? []), ...(classes ?? [])])].sort().map((id) => ({ id, name: id })),
    [sounds, classes],
  );
  const suggested = data?.suggested.filter((sound) => !sounds?.includes(sound)) ?? [];
  const set = (value: string[] | null) => setValue('sounds', value, { shouldDirty: true });
  const fewEnough = (value?: string[] | null) =>
    (value?.length ?? 0) > limits.sounds
      ? t('catalogue.sounds.tooMany', { count: limits.sounds })
      : undefined;

  if (classes?.length === 0) return <WithoutModel sounds={sounds ?? []} />;

  let hint: MessageKey = 'catalogue.sounds.hint';
  if (error) hint = 'common.loadFailed';
  else if (!sounds || (isNew && !sounds.length)) hint = 'catalogue.sounds.fromName';

  return (
    <div>
      <AutocompleteArrayInput
        source="sounds"
        label="catalogue.sounds.label"
        helperText={hint}
        choices={choices}
        translateChoice={false}
        noOptionsText="catalogue.sounds.noMatch"
        autoHighlight
        validate={fewEnough}
      />
      <Stack
        direction="row"
        sx={{ mt: 1, gap: 0.75, alignItems: 'center', flexWrap: 'wrap', '&:empty': { mt: 0 } }}
      >
        {suggested.length > 0 && (
          <Typography variant="caption" color="textSecondary">
            {t('catalogue.sounds.suggested')}
          </Typography>
        )}
        {suggested.map((sound) => (
          <Chip
            key={sound}
            size="small"
            variant="outlined"
            icon={<AddIcon />}
            label={sound}
            onClick={() => set([...(sounds ?? []), sound])}
          />
        ))}
        {!isNew && sounds && classes && (
          <Button size="small" sx={{ ml: 'auto' }} onClick={() => set(null)}>
            {t('catalogue.sounds.reset')}
          </Button>
        )}
      </Stack>
    </div>
  );
}

function WithoutModel({ sounds }: { sounds: string[] }) {
  const t = useT();
  return (
    <div>
      <Typography variant="h3" component="h2">
        {t('catalogue.sounds.label')}
      </Typography>
      <Typography variant="body2">{sounds.join(' · ')}</Typography>
      <Typography variant="body2" color="textSecondary">
        {t('catalogue.sounds.noModel')}
      </Typography>
    </div>
  );
}
