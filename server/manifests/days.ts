export interface DayContext {
  dateOrder: 'dmy' | 'mdy' | undefined;
  notes: Set<string>;
}

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const FILLER =
  /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b|\b(at|of|de|um|uhr)\b|(?<=\d)(st|nd|rd|th)\b/g;

let months: Map<string, number> | undefined;

function monthNamed(name: string): number | undefined {
  months ??= new Map([
    ['sept', 9],
    ...LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
        return Array.from({ length: 12 }, (_, index): [string, number] => [
          format.format(Date.UTC(2000, index)).toLowerCase().replace('.', ''),
          index + 1,
        ]);
      }),
    ),
  ]);
  return months.get(name);
}

/** Midnight UTC of the day that lower-case text names, or the cause of a refusal. */
export function readDay(written: string, context: DayContext): number | string | undefined {
  const text = written
    .replace(FILLER, ' ')
    .replace(/[年月日년월일]/g, ' ')
    .trim();
  const compact = /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (/[^\p{L}\d ,./:-]/u.test(text)) return undefined;
  const parts = compact?.slice(1) ?? text.match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3) return undefined;
  const [first = '', second = '', third = ''] = parts;

  const name = parts.find((part) => !/^\d/.test(part));
  if (name) {
    const [one = '', other = ''] = parts.filter((part) => part !== name);
    return one.length === 4 ? dayOf(one, monthNamed(name), other) : dayOf(other, monthNamed(name), one);
  }
  if (first.length === 4) return dayOf(first, second, third);

  const dmy = dayOf(third, second, first);
  const mdy = dayOf(third, first, second);
  if (context.dateOrder) {
    const [day, reversed] = context.dateOrder === 'dmy' ? [dmy, mdy] : [mdy, dmy];
    return day ?? (reversed === undefined ? undefined : `does not fit --date-order ${context.dateOrder}`);
  }
  // 26-03-04 may also start with the year.
  const yearUnclear = third.length === 2 && text.includes('-') && (dmy ?? mdy) !== undefined;
  if (yearUnclear || (dmy !== undefined && mdy !== undefined && dmy !== mdy)) {
    return 'is ambiguous. Write it as ISO (YYYY-MM-DD), or pass --date-order dmy|mdy';
  }
  return dmy ?? mdy;
}

function dayOf(yearText: string, month: string | number | undefined, day: string): number | undefined {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < 70 ? 2000 : 1900;
  if (!(year >= 1900 && year <= 2200)) return undefined;
  const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
  const exists = date.getUTCMonth() + 1 === Number(month) && date.getUTCDate() === Number(day);
  return exists ? date.getTime() : undefined;
}
