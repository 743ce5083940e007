import { tzOffset } from '@date-fns/tz';
import { readDay, type DateContext } from './days.ts';
import { quoted, RowProblem } from './plan.ts';

const MINUTE = 60_000;
const DAY = 86_400_000;

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
export const dayNumberOf = (date: Date) => (date.getTime() - SPREADSHEET_EPOCH) / DAY;
export const FIRST_DAY_NUMBER = dayNumberOf(new Date('1990-01-01'));

/** `15:30` or `15:30:00.250`, or an hour alone if `pm` follows. */
const TIME =
  /(?<![\d:+])(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))?|(?= ?[ap]\.?m\b))/;
const AM_OR_PM = /(?: ?(?<half>[ap])\.? ?m\b\.?)?/;
const OFFSET = /(?: ?(?:utc|gmt)? ?(?<sign>[+-])(?<offsetHour>\d\d??)(?::?(?<offsetMinute>\d\d))?(?![\d-]))?/;
const UTC = /(?: ?(?<utc>z|utc|gmt)\b)?/;
const CLOCK = new RegExp(TIME.source + AM_OR_PM.source + OFFSET.source + UTC.source);
const ZONE_ABBREVIATION = /\b([ecmp][sd]t|[cew]es?t|[bijk]st|ae[sd]t)\b/;

const NOT_A_DATE = 'is not a date. Write it like 2026-03-04 or 2026-03-04T15:30:00Z';

/** Reads a date in any usual spelling, and gives it as an ISO instant. */
export function readInstant(written: string, context: DateContext): string {
  try {
    if (written.length > 100) throw new RowProblem(NOT_A_DATE);
    const text = normalize(written);
    return new Date(readNumber(text, context) ?? readDayAndTime(text, context)).toISOString();
  } catch (error) {
    if (!(error instanceof RowProblem)) throw error;
    throw new RowProblem(`submitted_at ${quoted(written)} ${error.message}.`);
  }
}

const normalize = (written: string) =>
  written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–‐]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^'/, '')
    // JavaScript and Java print the name of the zone after its offset.
    .replace(/(?<=[+-]\d\d:?\d\d) ?[([].*[)\]]$/, '')
    // 20260314T153000, 2026-03-14T15:30 and 14.03.2026 15.30 become a day, a space and a time with colons.
    .replace(/^(\d{4})(\d\d)(\d\d)[t_ ]?(\d\d)(\d\d)(\d\d)(?!\d)/, '$1-$2-$3 $4:$5:$6')
    .replace(/(?<=\d)[t_](?=\d)/, ' ')
    .replace(/(?<=\d{4}\S* )\d\d?(\.\d\d){1,2}$/, (time) => time.replaceAll('.', ':'));

/** Reads Unix seconds, Unix milliseconds or a spreadsheet's day number. */
function readNumber(text: string, context: DateContext): number | undefined {
  const number = Number(text.replace(',', '.'));
  if (/^\d{9,10}([.,]\d+)?$/.test(text)) return Math.round(number * 1000);
  // Twelve digits that start with 20 are more likely a year, a day and a time.
  if (/^\d{12,13}$/.test(text) && !/^20\d{10}$/.test(text)) return number;
  if (!/^\d{5}([.,]\d+)?$/.test(text)) return undefined;
  if (number < FIRST_DAY_NUMBER)
    throw new RowProblem('would be a spreadsheet day number before 1990. Write the date like 2026-03-04');
  context.notes.add('Read five-digit dates as spreadsheet day numbers (the 1900 system).');
  return fromLocalTime(SPREADSHEET_EPOCH + Math.round(number * 86_400) * 1000, context);
}

function readDayAndTime(text: string, context: DateContext): number {
  const clock = CLOCK.exec(text)?.groups;
  if (clock && ZONE_ABBREVIATION.test(text))
    throw new RowProblem('has a zone abbreviation, and those are not unique. Write an offset such as -05:00');
  const midnight = readDay(text.replace(CLOCK, ' ').trim(), context);
  if (Number.isNaN(midnight)) throw new RowProblem(NOT_A_DATE);
  const { hour = 0, minute = 0, second = '0', half, sign, offsetHour, offsetMinute = 0, utc } = clock ?? {};
  const seconds = Number(second.replace(',', '.').slice(0, 6));
  if (+hour > (half ? 12 : 23) || +minute > 59 || seconds >= 60)
    throw new RowProblem('has a time that does not exist');
  const hours = half ? (+hour % 12) + (half === 'p' ? 12 : 0) : +hour;
  const local = midnight + (hours * 60 + +minute) * MINUTE + Math.round(seconds * 1000);

  if (!offsetHour) return utc ? local : fromLocalTime(local, context);
  if (+offsetHour > 14 || +offsetMinute > 59) throw new RowProblem('has an offset that does not exist');
  const offset = (+offsetHour * 60 + +offsetMinute) * MINUTE;
  return sign === '-' ? local + offset : local - offset;
}

/** When clocks change, a time that occurs twice is the earlier one, and a skipped time moves forward. */
function fromLocalTime(local: number, { timeZone, notes }: DateContext): number {
  notes.add(`Read times without an offset as ${timeZone ?? 'UTC'}.`);
  if (timeZone === undefined) return local;
  const offsetAt = (time: number) => Math.round(tzOffset(timeZone, new Date(time)) * MINUTE);
  const [before, after] = [offsetAt(local - DAY), offsetAt(local + DAY)];
  return local - ([before, after].find((offset) => offsetAt(local - offset) === offset) ?? before);
}
