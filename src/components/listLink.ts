import type { RequestOf } from '#contract/api/calls';

export type RecordingFilter = NonNullable<RequestOf<'GET /submission/all'>['query']>;
export type ReviewFilter = NonNullable<RequestOf<'GET /submission/reviews'>['query']>;

/** The address of a list with these filters. */
export const listLink = (path: string, filter: object) =>
  `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;

export const recordingsLink = (filter: RecordingFilter) => listLink('/admin/recordings', filter);

export const eventsLink = (filter: RequestOf<'GET /admin/events'>['query']) =>
  listLink('/admin/audit-log', filter ?? {});

export const reviewsLink = (filter: ReviewFilter) => listLink('/reviewed', filter);
