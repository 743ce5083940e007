import type { FastifyRequest } from 'fastify';
import { dateRangeOf, dayOf, type DateParams, type DateRange } from '#contract/dates';
import { Refusal } from '../errors.ts';
import { parseTimeZone } from './timeZone.ts';

/** The caller's time zone, which decides what 'today' and a date filter mean. A bad one is refused only when used. */
export interface RequestLocale {
  readonly zone: string;
  readonly today: string;
  dateRange(params: DateParams): DateRange;
}

export function localeOf(request: FastifyRequest, now: () => Date): RequestLocale {
  return {
    get zone() {
      return parseTimeZone(String(request.headers['x-timezone'] || 'UTC'));
    },
    get today() {
      return dayOf(now(), this.zone);
    },
    dateRange(params) {
      const dateRange = dateRangeOf(params, now(), this.zone);
      if (dateRange.from && dateRange.to && dateRange.from >= dateRange.to)
        throw Refusal.invalid('The start date is after the end date.', 'query.start_date');
      return dateRange;
    },
  };
}
