import { maxLength } from 'react-admin';
import type { MessageKey } from '../../i18n/index.ts';

/** Like react-admin's `required`, except that blanks alone do not count as text. */
export const notBlank = (message: MessageKey | 'ra.validation.required' = 'ra.validation.required') =>
  Object.assign((value?: string | null) => (value?.trim() ? undefined : message), { isRequired: true });

export const validateName = [notBlank(), maxLength(100)];

export const wholeNumber = (value: number | null) =>
  Number.isInteger(value ?? 0) ? undefined : 'forms.wholeNumber';
