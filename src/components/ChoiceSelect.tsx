import { MenuItem, TextField, type TextFieldProps } from '@mui/material';

export interface Choice {
  id: string;
  name: string;
  /** Indents a nested choice. */
  depth?: number;
}

export type ChoiceSelectProps = Pick<
  TextFieldProps,
  'error' | 'helperText' | 'disabled' | 'fullWidth' | 'inputRef' | 'onFocus' | 'sx'
> & {
  label: string;
  value: string | undefined;
  onChange: (id: string | undefined) => void;
  choices: readonly Choice[];
  /** Names the choice of nothing, such as 'All Categories'. */
  none?: string;
};

export function ChoiceSelect({ value, onChange, choices, none, sx, ...field }: ChoiceSelectProps) {
  return (
    <TextField
      {...field}
      select
      value={choices.some(({ id }) => String(id) === String(value)) ? value : ''}
      onChange={(event) => onChange(event.target.value || undefined)}
      slotProps={none ? { select: { displayEmpty: true }, inputLabel: { shrink: true } } : undefined}
      sx={sx ?? (field.fullWidth ? undefined : { width: { xs: '100%', sm: 190 } })}
    >
      {none && <MenuItem value="">{none}</MenuItem>}
      {choices.map(({ id, name, depth = 0 }) => (
        <MenuItem key={id} value={id} sx={{ pl: 2 + 2 * depth }}>
          {name}
        </MenuItem>
      ))}
    </TextField>
  );
}
