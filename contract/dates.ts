import { TZDate } from '@date-fns/tz';

export const datePresets = ['today', 'yesterday', 'last_7_days', 'last_30_days', 'last_month'] as const;
export type DatePreset = (typeof datePresets)[number];

/** A range of time that includes `from` and excludes `to`. A missing end is open. */
export interface DateRange {
  from?: Date;
  to?: Date;
}

const DAY_MS = 86_400_000;

// Calendar days are YYYY-MM-DD strings, so their arithmetic never meets a clock change.
export const shiftDay = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (first: string, last: string) => (Date.parse(last) - Date.parse(first)) / DAY_MS;

export const dayOf = (instant: Date, zone: string) => new TZDate(instant, zone).toISOString().slice(0, 10);

function findStart(day: string, zone: string) {
  const midnight = Date.parse(day);
  const starts = [-DAY_MS, 0, DAY_MS]
    .map((shift) => midnight + new TZDate(midnight + shift, zone).getTimezoneOffset() * 60_000)
    .filter((start) => dayOf(new Date(start), zone) >= day);
  return starts.length ? Math.min(...starts) : midnight;
}

// Zone look-ups are slow, and a chart asks for the same thirty days every time.
const knownStarts = new Map<string, number>();

/** The first instant of a day, also where a clock change skips midnight or repeats it. */
export function startOfDay(day: string, zone: string): Date {
  if (knownStarts.size > 10_000) knownStarts.clear();
  const start = knownStarts.get(day + zone) ?? findStart(day, zone);
  knownStarts.set(day + zone, start);
  return new Date(start);
}

/** The first and last day of a preset, both included. */
export function presetDays(preset: DatePreset, today: string): [string, string] {
  switch (preset) {
    case 'today':
      return [today, today];
    case 'yesterday':
      return [shiftDay(today, -1), shiftDay(today, -1)];
    case 'last_7_days':
      return [shiftDay(today, -6), today];
    case 'last_30_days':
      return [shiftDay(today, -29), today];
    case 'last_month': {
      const last = shiftDay(`${today.slice(0, 7)}-01`, -1);
      return [`${last.slice(0, 7)}-01`, last];
    }
  }
}

export interface DateParams {
  date_filter?: DatePreset;
  start_date?: string;
  end_date?: string;
}

/** Each bound is a day in the viewer's zone or an instant, and is included. Custom dates win over a preset. */
export function dateRangeOf(choice: DateParams, now: Date, zone: string): DateRange {
  const custom = choice.start_date || choice.end_date;
  const [start, end] =
    choice.date_filter && !custom
      ? presetDays(choice.date_filter, dayOf(now, zone))
      : [choice.start_date, choice.end_date];
  const span: DateRange = {};
  if (start) span.from = start.length === 10 ? startOfDay(start, zone) : new Date(start);
  if (end) span.to = end.length === 10 ? startOfDay(shiftDay(end, 1), zone) : new Date(Date.parse(end) + 1);
  return span;
}
