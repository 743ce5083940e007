import type { FastifyRequest } from 'fastify';
import { dayOf, type DateParams, type DateRange } from '#contract/dates';
import { requireDateRange } from '../dateRange.ts';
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
      return requireDateRange(params, now(), this.zone, 'query.start_date');
    },
  };
}
