import { tzOffset } from '@date-fns/tz';
import { readDay, type DayContext } from './days.ts';
import { quoted, RowProblem } from './plan.ts';

export interface DateContext extends DayContext {
  timeZone: string | undefined;
}

const MINUTE = 60_000;
const DAY = 86_400_000;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const CLOCK =
  /(?<![\d:+])(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?: ?([ap])\.? ?m\b\.?)?| ?([ap])\.?m\b\.?)(?: ?(?:z\b|(?:utc|gmt)?(?: ?[+-]\d{1,2}(?::?\d\d)?(?![\d-]))|utc|gmt)(?: utc)?)?/;
const OFFSET = /([+-])(\d{1,2}?):?(\d\d)?(?: utc)?$/;

/** A date in any usual spelling, as an ISO instant. */
export function readInstant(written: string, context: DateContext): string {
  const problem = (cause: string) => new RowProblem(`submitted_at ${quoted(written)} ${cause}.`);
  const time = written.length <= 100 ? readTime(tidy(written), context) : undefined;
  if (typeof time === 'string') throw problem(time);
  if (time === undefined) throw problem('is not a date. Write it like 2026-03-04 or 2026-03-04T15:30:00Z');
  return new Date(time).toISOString();
}

const tidy = (written: string) =>
  written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–‐]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^'/, '')
    // The zone's name after its offset, as JavaScript and Java print it.
    .replace(/(?<=[+-]\d\d:?\d\d) ?[([].*[)\]]$/, '')
    .replace(/^(\d{4})(\d\d)(\d\d)[t_ ]?(\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3 $4:$5:$6')
    .replace(/(?<=\d)[t_](?=\d)/, ' ')
    .replace(/(?<=\d{4}\S* )(\d{1,2})\.(\d\d)(?:\.(\d\d))?$/, (_, h, m, s = '00') => `${h}:${m}:${s}`);

/** Milliseconds since 1970, or the cause of a refusal. */
function readTime(text: string, context: DateContext): number | string | undefined {
  if (/^\d{9,10}([.,]\d+)?$/.test(text)) return Math.round(Number(text.replace(',', '.')) * 1000);
  if (/^\d{12,13}$/.test(text) && !/^20\d{10}$/.test(text)) return Number(text);
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    context.notes.add('Read five-digit dates as spreadsheet day numbers (the 1900 system).');
    return fromLocal(EXCEL_EPOCH + Math.round(Number(text.replace(',', '.')) * 86_400) * 1000, context);
  }

  const clock = CLOCK.exec(text);
  const rest = clock ? text.replace(CLOCK, ' ') : text;
  if (clock && /\b([ecmp][sd]t|[cew]es?t|[bijk]st|ae[sd]t)\b/.test(rest)) {
    return 'has a zone abbreviation, and those are not unique. Write an offset such as -05:00';
  }
  const day = readDay(rest, context);
  if (typeof day !== 'number') return day;
  if (!clock) return fromLocal(day, context);

  const [hour = 0, minute = 0, second = 0] = clock.slice(1, 4).map((part) => Number(part ?? 0));
  const half = clock[5] ?? clock[6];
  if (hour > (half ? 12 : 23) || minute > 59 || second > 59) return 'has a time that does not exist';
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  const millis = Number((clock[4] ?? '').padEnd(3, '0').slice(0, 3));
  const local = day + (hours * 60 + minute) * MINUTE + second * 1000 + millis;

  const offset = OFFSET.exec(clock[0]);
  if (!offset) return /z|utc|gmt/.test(clock[0]) ? local : fromLocal(local, context);
  const [offsetHours, offsetMinutes] = [Number(offset[2]), Number(offset[3] ?? 0)];
  if (offsetHours > 14 || offsetMinutes > 59) return 'has an offset that does not exist';
  return local - (offset[1] === '-' ? -1 : 1) * (offsetHours * 60 + offsetMinutes) * MINUTE;
}

/** Where clocks change, a repeated time is the earlier one, and a skipped time moves forward. */
function fromLocal(local: number, { timeZone, notes }: DateContext): number {
  notes.add(`Read times without an offset as ${timeZone ?? 'UTC'}.`);
  if (timeZone === undefined) return local;
  const offsetAt = (time: number) => Math.round(tzOffset(timeZone, new Date(time)) * MINUTE);
  const before = offsetAt(local - DAY);
  if (offsetAt(local - before) === before) return local - before;
  const after = offsetAt(local + DAY);
  return local - (offsetAt(local - after) === after ? after : before);
}
