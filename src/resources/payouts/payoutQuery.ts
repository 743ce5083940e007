import { format } from 'date-fns';
import { type DateParams, datePresets, presetDays } from '#contract/dates';

/** The payout list takes its dates, a preset too, as two days. */
export function payoutQuery({ date_filter, start_date, end_date, ...rest }: DateParams) {
  const today = format(Date.now(), 'yyyy-MM-dd');
  const preset = date_filter && datePresets.includes(date_filter) && presetDays(date_filter, today);
  const [from_date, to_date] = preset || [start_date, end_date];
  return { ...rest, from_date, to_date };
}
