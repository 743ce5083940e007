import { de } from 'date-fns/locale/de';
import { enUS } from 'date-fns/locale/en-US';
import { es } from 'date-fns/locale/es';
import { fr } from 'date-fns/locale/fr';
import { it } from 'date-fns/locale/it';
import { nl } from 'date-fns/locale/nl';
import { pt } from 'date-fns/locale/pt';
import { parse } from 'date-fns/parse';
import type { PlanOptions } from './plan.ts';

export type DateOrder = NonNullable<PlanOptions['dateOrder']>;

/** One way to read a day: its midnight in UTC, and the order of its numbers if they have no month name. */
export type DayReading = { midnight: number; order?: DateOrder };

const LOCALES = [enUS, de, fr, es, it, pt, nl];
const WEEKDAYS_AND_FILLERS =
  /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|\b(at|of|de|um|uhr)\b|(?<=\d)(st|nd|rd|th)\b/g;
/** The signs for year, month and day in Chinese, Japanese and Korean. */
const UNIT_SIGNS = /[年月日년월일]/g;

/** date-fns puts a two-digit year within 50 years of this date, which gives 1970 to 2069. */
const REFERENCE_DATE = new Date(2020, 0, 1);

/** Lists every day that lower-case text can mean: one for `14 march 2026`, and three for `03/04/05`. */
export function dayReadings(written: string, dateOrder: DateOrder | undefined): DayReading[] {
  const text = written.replace(WEEKDAYS_AND_FILLERS, ' ').replace(UNIT_SIGNS, ' ').trim();
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3 || /[^\p{L}\d ,./:-]/u.test(text)) return [];
  const [first = '', second = '', third = ''] = parts;

  const monthName = parts.find((part) => /^\D/.test(part));
  if (monthName) {
    const [one = '', other = ''] = parts.filter((part) => part !== monthName);
    const startsWithYear = one.length === 4 || (dateOrder === 'ymd' && other.length < 4);
    return startsWithYear ? parseDay(one, monthName, other) : parseDay(other, monthName, one);
  }
  if (first.length === 4) return parseDay(first, second, third);
  return [
    ...parseDay(third, second, first, 'dmy'),
    ...parseDay(third, first, second, 'mdy'),
    ...parseDay(first, second, third, 'ymd'),
  ];
}

function parseDay(year: string, month: string, day: string, order?: DateOrder): DayReading[] {
  // date-fns would read a single letter as the first month that starts with it.
  if (!/^(19|2[01])?\d\d$/.test(year) || /^\D{1,2}$/.test(month)) return [];
  const isNumber = /^\d/.test(month);
  const format = `${'y'.repeat(year.length)} d ${isNumber ? 'M' : 'MMMM'}`;
  // date-fns knows the Dutch abbreviation of March only with its dot.
  const text = `${year} ${day} ${month === 'mrt' ? 'mrt.' : month}`;
  for (const locale of isNumber ? [enUS] : LOCALES) {
    const date = parse(text, format, REFERENCE_DATE, { locale });
    const midnight = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
    if (!Number.isNaN(midnight)) return [{ midnight, order }];
  }
  return [];
}
