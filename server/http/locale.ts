import type { FastifyRequest } from 'fastify';
import { dateRangeOf, dayOf, type DateParams, type DateRange } from '#contract/dates';
import type { Context } from '../context.ts';
import { Refusal } from '../errors.ts';
import { parseTimeZone } from './timeZone.ts';

/** Where and when the caller is: what their 'today' means, and the address they reach us by. */
export interface RequestLocale {
  readonly zone: string;
  readonly today: string;
  readonly origin: string;
  dateRange(choice: DateParams): DateRange;
}

export function localeOf(ctx: Context, request: FastifyRequest): RequestLocale {
  return {
    get zone() {
      return parseTimeZone(String(request.headers['x-timezone'] || 'UTC'));
    },
    get today() {
      return dayOf(ctx.now(), this.zone);
    },
    get origin() {
      return ctx.config.publicUrl ?? `${request.protocol}://${request.host}`;
    },
    dateRange(choice) {
      const dateRange = dateRangeOf(choice, ctx.now(), this.zone);
      if (dateRange.from && dateRange.to && dateRange.from >= dateRange.to)
        throw new Refusal('invalid', 'The start date is after the end date.', 'query.start_date');
      return dateRange;
    },
  };
}
