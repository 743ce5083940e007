import type { FastifyRequest } from 'fastify';
import { dayOf, spanOf, type DateChoice, type Span } from '#contract/dates';
import type { Context } from '../context.ts';
import { Refusal } from '../errors.ts';
import { knownZone } from './timeZone.ts';

/** Where and when the caller is: what their 'today' means, and the address they reach us by. */
export interface View {
  readonly zone: string;
  readonly today: string;
  readonly origin: string;
  span(choice: DateChoice): Span;
}

export function viewOf(ctx: Context, request: FastifyRequest): View {
  return {
    get zone() {
      return knownZone(String(request.headers['x-timezone'] || 'UTC'));
    },
    get today() {
      return dayOf(ctx.now(), this.zone);
    },
    get origin() {
      return ctx.config.publicUrl ?? `${request.protocol}://${request.host}`;
    },
    span(choice) {
      const span = spanOf(choice, ctx.now(), this.zone);
      if (span.from && span.to && span.from >= span.to)
        throw new Refusal('invalid', 'The start date is after the end date.', 'query.start_date');
      return span;
    },
  };
}
