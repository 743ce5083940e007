import { de } from 'date-fns/locale/de';
import { enUS } from 'date-fns/locale/en-US';
import { es } from 'date-fns/locale/es';
import { fr } from 'date-fns/locale/fr';
import { it } from 'date-fns/locale/it';
import { nl } from 'date-fns/locale/nl';
import { pt } from 'date-fns/locale/pt';
import { parse } from 'date-fns/parse';
import { adviceFor } from './advice.ts';
import { quoted, RowProblem, type PlanContext } from './plan.ts';

/** `orders` gathers an example of each order that a date such as 14/03/2026 shows by itself. */
export type DateContext = PlanContext & { line: number; orders: Map<string, string> };

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };
const LOCALES = [enUS, de, fr, es, it, pt, nl];
const WEEKDAYS_AND_FILLERS =
  /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|\b(at|of|de|um|uhr)\b|(?<=\d)(st|nd|rd|th)\b/g;
/** The signs for year, month and day in Chinese, Japanese and Korean. */
const UNIT_SIGNS = /[年月日년월일]/g;

/** date-fns puts a two-digit year within 50 years of this date, which gives 1970 to 2069. */
const REFERENCE_DATE = new Date(2020, 0, 1);

/** Gives midnight in UTC of the day that lower-case text names, or NaN. It never guesses an order. */
export function readDay(written: string, context: DateContext): number {
  const { dateOrder, line, orders, isDelivery } = context;
  const text = written.replace(WEEKDAYS_AND_FILLERS, ' ').replace(UNIT_SIGNS, ' ').trim();
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3 || /[^\p{L}\d ,./:-]/u.test(text)) return NaN;
  const [first = '', second = '', third = ''] = parts;

  const monthName = parts.find((part) => /^\D/.test(part));
  if (monthName) {
    const [one = '', other = ''] = parts.filter((part) => part !== monthName);
    const startsWithYear = one.length === 4 || (dateOrder === 'ymd' && other.length < 4);
    return startsWithYear ? parseDay(one, monthName, other) : parseDay(other, monthName, one);
  }
  if (first.length === 4) return parseDay(first, second, third);

  const days = {
    dmy: parseDay(third, second, first),
    mdy: parseDay(third, first, second),
    ymd: parseDay(first, second, third),
  };
  const possible = (['dmy', 'mdy', 'ymd'] as const).filter((order) => !Number.isNaN(days[order]));
  const [order] = possible;
  if (!order) return NaN;
  if (dateOrder && possible.includes(dateOrder)) return days[dateOrder];
  if (dateOrder) {
    const chosen = isDelivery ? `the chosen order, ${ORDER_NAMES[dateOrder]}` : `--date-order ${dateOrder}`;
    throw new RowProblem(`does not fit ${chosen}`);
  }
  if (possible.some((other) => days[other] !== days[order])) throw ambiguous(possible, context);
  if (possible.length === 1 && !orders.has(order))
    orders.set(order, `${ORDER_NAMES[order]} on line ${line} (${quoted(written)})`);
  return days[order];
}

function ambiguous(possible: string[], context: PlanContext) {
  const problem = 'is ambiguous. Write it as ISO (YYYY-MM-DD)';
  const choose = adviceFor(context).chooseDateOrder(possible);
  if (!context.isDelivery) return new RowProblem(`${problem}, or ${choose}`);
  // A row's problem goes to the company in its statement, so the advice for the admin is a note.
  context.notes.add(`Some dates are ambiguous. To import their rows, ${choose}.`);
  return new RowProblem(problem);
}

function parseDay(year: string, month: string, day: string): number {
  // date-fns would read a single letter as the first month that starts with it.
  if (!/^(19|2[01])?\d\d$/.test(year) || /^\D{1,2}$/.test(month)) return NaN;
  const isNumber = /^\d/.test(month);
  const format = `${'y'.repeat(year.length)} d ${isNumber ? 'M' : 'MMMM'}`;
  // date-fns knows the Dutch abbreviation of March only with its dot.
  const text = `${year} ${day} ${month === 'mrt' ? 'mrt.' : month}`;
  for (const locale of isNumber ? [enUS] : LOCALES) {
    const date = parse(text, format, REFERENCE_DATE, { locale });
    if (!Number.isNaN(date.getTime())) return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  }
  return NaN;
}
