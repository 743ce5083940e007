import { styled } from '@mui/material';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useNotify } from 'react-admin';
import { flushSync } from 'react-dom';
import { roundTime } from '#contract/regions';
import { useFormat } from '../../i18n/index.ts';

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
  '&:focus': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -1 },
}));

interface Props {
  label: string;
  value: number;
  /** The earliest and the latest time that it takes. */
  range: [number, number];
  onChange: (seconds: number) => void;
}

/** The seconds by which an arrow key changes the time. */
const steps: Record<string, number | undefined> = { ArrowUp: 0.01, ArrowDown: -0.01 };

/** Reads a number with a point or a comma as its decimal mark. Any other text gives NaN. */
const parse = (text: string) => (/^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) ? +text.replace(',', '.') : NaN);

/**
 * A time in seconds. What is typed is applied when the field is left, and Escape drops it. Enter and Escape leave the
 * field, so that the page's keys work again.
 */
export function TimeInput({ label, value, range: [least, most], onChange }: Props) {
  const format = useFormat();
  const notify = useNotify();
  const input = useRef<HTMLInputElement>(null);
  const [edit, setEdit] = useState<{ text: string; replaces: number }>();
  // A time that has changed meanwhile, as by a drag, takes the place of what was typed.
  if (edit && edit.replaces !== value) setEdit(undefined);
  const typing = !!edit;
  const fits = (seconds: number) => seconds >= least && seconds <= most;

  // A tap on a button need not take the focus from a field on iOS, and the button must see the typed time.
  useEffect(() => {
    if (!typing) return;
    const leave = ({ target }: Event) => target !== input.current && input.current?.blur();
    window.addEventListener('click', leave, { capture: true });
    return () => window.removeEventListener('click', leave, { capture: true });
  }, [typing]);

  function apply() {
    if (!edit) return;
    setEdit(undefined);
    const seconds = parse(edit.text);
    if (fits(seconds)) return onChange(seconds);
    const messageArgs = { least: format.number(least, 2), most: format.seconds(most, 2) };
    notify('regions.badTime', { type: 'warning', messageArgs });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    // The text must be gone before the field is left, or it would be applied.
    if (event.key === 'Escape') flushSync(() => setEdit(undefined));
    if (event.key === 'Escape' || event.key === 'Enter') input.current?.blur();
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const seconds = roundTime((edit ? parse(edit.text) : value) + step);
    if (!fits(seconds)) return;
    setEdit(undefined);
    onChange(seconds);
  }

  return (
    <Input
      ref={input}
      inputMode="decimal"
      autoComplete="off"
      aria-label={label}
      value={edit?.text ?? format.ungrouped(value, 2)}
      onChange={({ target }) => setEdit({ text: target.value, replaces: value })}
      onBlur={apply}
      onKeyDown={onKeyDown}
    />
  );
}
