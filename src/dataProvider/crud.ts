import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, UpdateParams } from 'react-admin';
import { type Api, jsonOf } from './api.ts';
import type { Backend } from './backend.ts';
import { endpoints } from './endpoints.ts';
import type { Http } from './http.ts';

type ListCall = (
  call: string,
  request: { query: object },
) => Promise<{ data?: never[]; items: never[]; total_count: number }>;

/** react-admin's verbs. Single records go through ra-data-simple-rest, whose dialect they match; most lists do not. */
export function createCrud(http: Http, api: Api, backend: Backend): DataProvider {
  const rest = simpleRestProvider(
    '',
    async (url, { method = 'GET', body } = {}) => {
      const response = await http(method, url, {
        body: typeof body === 'string' ? JSON.parse(body) : undefined,
      });
      return { status: response.status, headers: response.headers, body: '', json: await jsonOf(response) };
    },
    'X-Total-Count',
  );

  function pathOf(resource: string, verb: string) {
    const path = endpoints[resource]?.path;
    if (!path) throw new Error(`The API has no ${verb} for ${resource}.`);
    return path;
  }

  const crud: DataProvider = {
    async getList(resource, params) {
      const { list, paging, filter } = endpoints[resource] ?? {};
      if (!list) return rest.getList(pathOf(resource, 'getList'), params);
      const query = { ...(filter?.(params.filter ?? {}) ?? params.filter), ...paging?.(params, backend) };
      const { items, data = items, total_count } = await (api as unknown as ListCall)(list, { query });
      const { page, perPage } = params.pagination ?? { page: 1, perPage: data.length };
      // A server that ignores the paging sends every row too.
      const isUnpaged = !paging || data.length > perPage;
      return {
        data: isUnpaged ? data.slice((page - 1) * perPage, page * perPage) : data,
        total: total_count,
      };
    },
    async getOne(resource, params) {
      const { data } = await rest.getOne(pathOf(resource, 'getOne'), params);
      const call = endpoints[resource]?.one;
      return { data: call ? (backend.normalize(call, data, new Headers()) as typeof data) : data };
    },
    async getMany(resource, { ids }) {
      const records = await Promise.all(ids.map((id) => crud.getOne(resource, { id })));
      return { data: records.map(({ data }) => data) };
    },
    getManyReference: (resource, { target, id, filter, ...params }) =>
      crud.getList(resource, { ...params, filter: { ...filter, [target]: id } }),
    create: async (resource, params) => rest.create(pathOf(resource, 'create'), params),
    update: async (resource, params) =>
      rest.update(pathOf(resource, 'update'), { ...params, data: changedFields(params) }),
    updateMany: async (resource, params) => rest.updateMany(pathOf(resource, 'updateMany'), params),
    delete: async (resource, params) => rest.delete(pathOf(resource, 'delete'), params),
    deleteMany: async (resource, params) => rest.deleteMany(pathOf(resource, 'deleteMany'), params),
  };
  return crud;
}

/** Keeps only the edited fields, so that a save does not undo someone else's change to another field. */
const changedFields = ({ data, previousData }: UpdateParams) =>
  Object.fromEntries(
    Object.entries(data).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(previousData?.[field]),
    ),
  );
