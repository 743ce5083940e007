import { styled } from '@mui/material';
import { useState } from 'react';

const Input = styled('input')(({ theme: { palette } }) => ({
  width: 62,
  height: 28,
  boxSizing: 'border-box',
  padding: '0 6px',
  border: `1px solid ${palette.divider}`,
  borderRadius: 6,
  background: palette.background.paper,
  color: 'inherit',
  font: 'inherit',
  textAlign: 'right',
  appearance: 'textfield',
  '&::-webkit-inner-spin-button': { display: 'none' },
  '&:focus': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -1 },
}));

interface Props {
  label: string;
  value: number;
  /** The times that it takes. While the text is outside them, such as halfway through typing, nothing changes. */
  range: [number, number];
  onChange: (seconds: number) => void;
}

/** A time in seconds. Enter and Escape leave the field, so that the page's keys work again. */
export function TimeInput({ label, value, range: [least, most], onChange }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      type="number"
      inputMode="decimal"
      step={0.01}
      aria-label={label}
      value={typed ?? value.toFixed(2)}
      onChange={({ target: { value: text, valueAsNumber: seconds } }) => {
        setTyped(text);
        if (seconds >= least && seconds <= most) onChange(seconds);
      }}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key, currentTarget }) => ['Enter', 'Escape'].includes(key) && currentTarget.blur()}
    />
  );
}
