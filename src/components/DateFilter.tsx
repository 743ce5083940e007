import { Stack, TextField, ToggleButton } from '@mui/material';
import { useState } from 'react';
import { type DateParams, datePresets } from '#contract/dates';
import { useFormat, useT } from '../i18n/index.ts';

interface Props {
  value: DateParams;
  /** This is always given all three fields, so that the value can be spread over the previous filter. */
  onChange: (value: DateParams) => void;
  presetsOnly?: boolean;
  /** Applies a custom date as soon as it is complete, without waiting for the field to be left. */
  asTyped?: boolean;
}

const none = { date_filter: undefined, start_date: undefined, end_date: undefined };

/** A preset or custom dates, never both. Clicking the active preset clears it. */
export function DateFilter({ value, onChange, presetsOnly, asTyped }: Props) {
  const t = useT();
  return (
    <>
      <Stack
        role="group"
        data-repeatable
        aria-label={t('common.dates.label')}
        direction="row"
        sx={{ gap: 0.75, flexWrap: 'wrap' }}
      >
        {datePresets.map((preset) => (
          <ToggleButton
            key={preset}
            value={preset}
            size="small"
            selected={value.date_filter === preset}
            onChange={() =>
              onChange({ ...none, date_filter: value.date_filter === preset ? undefined : preset })
            }
            sx={{ px: 1.25, height: 37 }}
          >
            {t(`common.dates.${preset}`)}
          </ToggleButton>
        ))}
      </Stack>
      {!presetsOnly && <CustomDates asTyped={asTyped} value={value} onChange={onChange} />}
    </>
  );
}

/** A date applies when its field is left, because a half-typed year is a valid date too. */
function CustomDates({ value, onChange, asTyped }: Props) {
  const t = useT();
  const format = useFormat();
  const applied = {
    start_date: value.start_date?.slice(0, 10) ?? '',
    end_date: value.end_date?.slice(0, 10) ?? '',
  };
  const [draft, setDraft] = useState(applied);
  const [seen, setSeen] = useState({ ...applied, preset: value.date_filter });
  if (
    seen.start_date !== applied.start_date ||
    seen.end_date !== applied.end_date ||
    seen.preset !== value.date_filter
  ) {
    setSeen({ ...applied, preset: value.date_filter });
    setDraft(applied);
  }
  const isBackwards = ({ start_date, end_date }: typeof draft) =>
    !!start_date && !!end_date && start_date > end_date;
  const backwards = isBackwards(draft);

  function apply({ start_date, end_date } = draft) {
    const same = start_date === applied.start_date && end_date === applied.end_date;
    if (same || isBackwards({ start_date, end_date })) return;
    onChange({ ...none, start_date: start_date || undefined, end_date: end_date || undefined });
  }

  function edit(next: typeof draft) {
    setDraft(next);
    if (asTyped && Object.values(next).every((day) => !day || day >= '1900')) apply(next);
  }

  const field = (name: keyof typeof draft, label: string, helperText?: string) => (
    <TextField
      type="date"
      // A link may bring an instant, of which the field can show only the day.
      label={value[name]?.includes('T') ? format.dateTime(value[name]) : label}
      value={draft[name]}
      error={backwards}
      helperText={backwards && helperText}
      onChange={(event) => edit({ ...draft, [name]: event.target.value })}
      onBlur={() => apply()}
      onKeyDown={(event) => event.key === 'Enter' && apply()}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31' } }}
      sx={{ flex: 1, minWidth: 0 }}
    />
  );

  return (
    <Stack direction="row" sx={{ gap: 1, width: { xs: '100%', sm: 304 } }}>
      {field('start_date', t('common.dates.start'))}
      {field('end_date', t('common.dates.end'), t('common.dates.backwards'))}
    </Stack>
  );
}
