import type { ReactNode } from 'react';
import { type RaRecord, SelectInput, type SelectInputProps, useChoicesContext } from 'react-admin';
import { type MessageKey, useT } from '../../i18n/index.ts';

export interface SelectFilterProps<Choice> extends Pick<SelectInputProps, 'disabled' | 'error' | 'onChange'> {
  /** Inside a ReferenceInput, the source and the choices come from it. */
  source?: string;
  choices?: Choice[];
  label: MessageKey;
  /** Names the choice of no filter, such as 'All Categories'. */
  emptyText: MessageKey;
  /** Without this, a choice's `name` is a message key. */
  optionText?: (choice: Choice) => ReactNode;
  hint?: MessageKey | false;
  alwaysOn?: boolean;
  linkOnly?: boolean;
}

/** The choices for a list of values whose words are under one prefix. */
export const choicesOf = (values: readonly string[], prefix: string) =>
  values.map((id) => ({ id, name: `${prefix}.${id}` }));

/**
 * A SelectInput that shows its empty choice. react-admin's own empty choice is read out as 'Clear value' whatever it
 * says, so this one is added as an ordinary choice.
 */
export function SelectFilterInput<Choice extends RaRecord>(props: SelectFilterProps<Choice>) {
  const { label, emptyText, optionText, choices, hint = false, disabled, onChange } = props;
  const t = useT();
  const { allChoices = [], source, error, refetch } = useChoicesContext({ source: props.source, choices });
  const textOf = optionText ?? (({ name }: Choice) => t(name));
  return (
    <SelectInput
      isRequired
      source={source}
      disabled={disabled}
      onChange={onChange}
      error={props.error}
      label={<span>{t(label)}</span>}
      choices={[{ id: '' }, ...allChoices]}
      optionText={(choice: Choice) => (choice.id === '' ? t(emptyText) : textOf(choice))}
      translateChoice={false}
      helperText={error ? 'common.loadFailed' : hint}
      {...(error && { error: true, onFocus: () => void refetch() })}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    />
  );
}
