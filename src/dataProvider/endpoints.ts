import { endOfDay, format, parseISO } from 'date-fns';
import type { GetListParams } from 'react-admin';
import type { Call } from '#contract/api/calls';
import { datePresets, presetDays, type DateParams } from '#contract/dates';
import type { Backend } from './backend.ts';

export interface ResourceEndpoints {
  /** Answers `{data, total_count}`. Without one, the list at `path` is in ra-data-simple-rest's dialect. */
  list?: Call;
  /** Turns react-admin's page and sort into the list's parameters. Without it, the list comes whole. */
  paging?: (params: GetListParams, backend: Backend) => object;
  /** Converts the filter values, where they differ from the list's query parameters. */
  filter?: (values: object) => object;
  /** Where ra-data-simple-rest reads, creates, updates and deletes a record. */
  path?: string;
  /** The call that reads one record. backend.ts uses it to normalize the answer. */
  one?: Call;
}

const skipAndLimit = ({ pagination }: GetListParams) => ({
  skip: pagination && (pagination.page - 1) * pagination.perPage,
  limit: pagination?.perPage,
});

const sorted = (params: GetListParams) => ({
  ...skipAndLimit(params),
  sort_order: params.sort?.order.toLowerCase(),
});

const today = () => format(Date.now(), 'yyyy-MM-dd');

/** Converts a date preset into two instants, for a list that does not take presets. */
function dateWindow({ filter }: GetListParams) {
  if (!datePresets.includes(filter?.date_filter)) return {};
  const [first, last] = presetDays(filter.date_filter, today());
  return {
    date_filter: undefined,
    date_from: parseISO(first).toISOString(),
    date_to: endOfDay(parseISO(last)).toISOString(),
  };
}

/** The payout list takes its dates, a preset too, as two days. */
export function payoutQuery({ date_filter, start_date, end_date, ...rest }: DateParams) {
  const preset = date_filter && datePresets.includes(date_filter) && presetDays(date_filter, today());
  const [from_date, to_date] = preset || [start_date, end_date];
  return { ...rest, from_date, to_date };
}

/** Each react-admin resource and the calls behind it. A list's filter values are its query parameters. */
export const endpoints: Record<string, ResourceEndpoints> = {
  submissions: {
    list: 'GET /submission/all',
    paging: sorted,
    path: 'submission',
    one: 'GET /submission/:id',
  },
  reviews: {
    list: 'GET /submission/reviews',
    paging: (params, backend) => (backend.has('earshot') ? sorted(params) : skipAndLimit(params)),
  },
  users: {
    list: 'GET /admin/users/with_stats',
    paging: (params) => ({ ...skipAndLimit(params), ...dateWindow(params) }),
    path: 'admin/users',
  },
  reviewers: { list: 'GET /admin/users/qa-reviewers' },
  categories: { list: 'GET /category', path: 'category' },
  companies: { list: 'GET /admin/companies', path: 'admin/companies' },
  targets: { path: 'admin/performance_targets' },
  payouts: {
    list: 'GET /admin/payout/all',
    filter: payoutQuery,
    paging: ({ pagination }) => ({ page: pagination?.page, limit: pagination?.perPage }),
  },
  payoutFiles: { list: 'GET /admin/payout/files', paging: skipAndLimit },
  ledger: { list: 'GET /admin/ledger', paging: skipAndLimit },
  contributors: {
    list: 'GET /admin/contributors',
    paging: (params) => ({ ...sorted(params), sort: params.sort?.field }),
  },
  disagreements: { list: 'GET /admin/disagreements', paging: skipAndLimit },
  gold: { list: 'GET /admin/gold', paging: skipAndLimit },
  events: { list: 'GET /admin/events', paging: sorted },
  tokens: { list: 'GET /admin/tokens', paging: skipAndLimit, path: 'admin/tokens' },
};
