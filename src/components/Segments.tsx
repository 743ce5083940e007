import { ToggleButton, ToggleButtonGroup } from '@mui/material';

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  choices: { id: Value; name: string }[];
}

/** A row of toggle buttons, of which exactly one is always selected. */
export const Segments = <Value extends string | number>({
  label,
  value,
  onChange,
  choices,
}: Props<Value>) => (
  <ToggleButtonGroup
    exclusive
    size="small"
    aria-label={label}
    value={value}
    onChange={(_, id: Value | null) => id !== null && onChange(id)}
  >
    {choices.map(({ id, name }) => (
      <ToggleButton key={id} value={id} sx={{ px: 1.25, py: 0.25 }}>
        {name}
      </ToggleButton>
    ))}
  </ToggleButtonGroup>
);
