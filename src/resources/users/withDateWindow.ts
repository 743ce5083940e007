import { endOfDay, format, parseISO } from 'date-fns';
import { type DateParams, datePresets, presetDays } from '#contract/dates';

/** The list of users takes no date presets, so one is sent as two instants. */
export function withDateWindow({ date_filter, ...rest }: DateParams) {
  if (!date_filter || !datePresets.includes(date_filter)) return rest;
  const [first, last] = presetDays(date_filter, format(Date.now(), 'yyyy-MM-dd'));
  return {
    ...rest,
    date_from: parseISO(first).toISOString(),
    date_to: endOfDay(parseISO(last)).toISOString(),
  };
}
