import type { GetListParams, RaRecord } from 'react-admin';
import type { Call } from '#contract/api/calls';
import type { Backend } from './backend.ts';

/** The calls behind a react-admin resource. A list's filter values are its query parameters. */
export interface ResourceEndpoints<Row = never> {
  /** Answers `{data, total_count}`. Without one, the list at `path` is in ra-data-simple-rest's dialect. */
  list?: Call;
  /** Turns react-admin's page and sort into the list's parameters. Without it, the list comes whole. */
  paging?: (params: GetListParams, backend: Backend) => object;
  /** Converts the filter values, where they differ from the list's query parameters. */
  filter?: (values: object) => object;
  /** For a list under one record: the filter value that is the `:id` of its path. Its whole answer is the list's `meta`. */
  parent?: string;
  /** Picks the rows of a list that comes whole. The filter is then not sent to the server. */
  select?: (rows: Row[], filter: Record<string, unknown>) => RaRecord[];
  /** The list takes `ids`, so that one call finds the records of a column of references. */
  takesIds?: boolean;
  /** Where ra-data-simple-rest reads, creates, updates and deletes a record. */
  path?: string;
  /** The call that reads one record. backend.ts uses it to normalize the answer. */
  one?: Call;
  /** The call that changes one record, where that is not a PUT at `path`. */
  update?: Call;
}

/** The pagination that gets every row of a list that comes whole. */
export const allRows = { page: 1, perPage: 1_000_000 };

export const skipAndLimit = ({ pagination }: GetListParams) => ({
  skip: pagination && (pagination.page - 1) * pagination.perPage,
  limit: pagination?.perPage,
});

export const skipLimitAndOrder = (params: GetListParams) => ({
  ...skipAndLimit(params),
  sort_order: params.sort?.order.toLowerCase(),
});
