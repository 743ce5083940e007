import { SubmissionFilter } from '#contract/api';
import { adminFilters } from '#contract/api/filter';
import { adminFilterFlags } from '#contract/constants';
import { type DateParams, type DateRange } from '#contract/dates';
import { can } from '#contract/roles';
import type { Actor, Context } from '../../context.ts';
import { Refusal } from '../../errors.ts';
import { requireDateRange } from '../../dateRange.ts';
import { requireKnownReason } from '../reasons/index.ts';

export type Filter = Partial<SubmissionFilter>;

/** A filter that has been checked, with its days turned into times. */
export interface Selection {
  viewer: Actor;
  filter: Filter;
  dateRange: DateRange;
  reviewRange?: DateRange;
  /** Only these submissions are looked at. */
  among?: string[];
}

/** Names the parts of a filter that narrow it. `subcategories` only qualifies another part, and paging is none. */
export const narrowingParts = ({ subcategories, ...filter }: Filter) =>
  Object.entries(filter)
    .filter(([name]) => name in SubmissionFilter.shape)
    .filter(([, value]) => value === 0 || (Array.isArray(value) ? value.length : value))
    .map(([name]) => name);

/** These parts of a filter can name a person. */
export const freeTextParts = ['q', 'metadata', 'external_id'];

export function requireAdminFor(viewer: Actor, what: string) {
  if (!can(viewer.role, 'manage')) throw Refusal.forbidden(`Only an admin can ${what}.`);
}

/** Checks a filter from a request's query. Its days are those of `zone`. */
export async function selectionOf(
  ctx: Context,
  viewer: Actor,
  filter: Filter,
  zone: string,
): Promise<Selection> {
  const restricted = narrowingParts(filter).find((name) => name in adminFilters);
  if (restricted) requireAdminFor(viewer, `filter by ${restricted}`);
  if ([...adminFilterFlags, 'none'].includes(filter.flag ?? ''))
    requireAdminFor(viewer, `filter by the flag ${filter.flag}`);
  for (const measure of ['duration', 'loudness', 'confidence'] as const)
    if ((filter[`min_${measure}`] ?? -Infinity) > (filter[`max_${measure}`] ?? Infinity))
      throw Refusal.invalid(`The minimum ${measure} is above the maximum.`, `query.min_${measure}`);
  await requireKnownReason(ctx.db, filter.reason, 'query.reason');

  const rangeOf = (params: DateParams, field: string) =>
    requireDateRange(params, ctx.now(), zone, `query.${field}`);
  const {
    review_date_filter: date_filter,
    review_start_date: start_date,
    review_end_date: end_date,
  } = filter;
  const reviewRange = rangeOf({ date_filter, start_date, end_date }, 'review_start_date');
  return { viewer, filter, dateRange: rangeOf(filter, 'start_date'), reviewRange };
}
