import { useTranslate } from 'react-admin';
import type { en } from './en/index.ts';

/** The shape that every language fills. */
export type Catalogue = typeof en;

type Leaves<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Leaves<T[K]>}` }[keyof T &
  string];
export type MessageKey = Leaves<Catalogue>;

/** People's text goes in `values`, never in the key: a value is inserted as it is and not read again. */
export type Translate = (key: MessageKey, values?: Record<string, string | number>) => string;

export const useT = (): Translate => useTranslate();
