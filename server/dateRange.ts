import { dateRangeOf, type DateParams } from '#contract/dates';
import { Refusal } from './errors.ts';

/** Works out the time that a request's dates cover, and refuses a start that is after the end. `field` names the start. */
export function requireDateRange(params: DateParams, now: Date, zone: string, field: string) {
  const range = dateRangeOf(params, now, zone);
  if (range.from && range.to && range.from >= range.to)
    throw Refusal.invalid('The start date is after the end date.', field);
  return range;
}
