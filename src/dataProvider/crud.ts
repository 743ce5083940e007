import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, UpdateParams } from 'react-admin';
import { type Api, jsonOf } from './api.ts';
import type { Backend } from './backend.ts';
import { allRows, type ResourceEndpoints } from './endpoints.ts';
import type { Http } from './http.ts';

export type Resources = readonly { name: string; endpoints: ResourceEndpoints }[];

/** A resource names its calls at run time, so their requests and answers are not known to the type checker. */
type AnyCall = <Answer>(call: string, request: object) => Promise<Answer>;
type Page = { data?: never[]; items: never[]; total_count: number };

/** react-admin's verbs. Single records go through ra-data-simple-rest, whose dialect they match; most lists do not. */
export function createCrud(http: Http, api: Api, backend: Backend, resources: Resources): DataProvider {
  const call = api as unknown as AnyCall;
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

  const endpointsOf = (resource: string) => resources.find(({ name }) => name === resource)?.endpoints ?? {};

  function pathOf(resource: string, verb: string) {
    const { path } = endpointsOf(resource);
    if (!path) throw new Error(`The API has no ${verb} for ${resource}.`);
    return path;
  }

  const crud: DataProvider = {
    async getList(resource, params) {
      const { list, paging, filter, select, parent } = endpointsOf(resource);
      if (!list) return rest.getList(pathOf(resource, 'getList'), params);
      const { [parent ?? '']: id, ...values } = params.filter ?? {};
      const query = select ? {} : { ...(filter?.(values) ?? values), ...paging?.(params, backend) };
      const answer = await call<Page>(list, { params: { id }, query });
      const { items, data = items, total_count } = answer;
      const rows = select ? (select(data, values) as never[]) : data;
      const { page, perPage } = params.pagination ?? allRows;
      // A server that ignores the paging sends every row too.
      const isUnpaged = !paging || rows.length > perPage;
      return {
        data: isUnpaged ? rows.slice((page - 1) * perPage, page * perPage) : rows,
        total: select ? rows.length : total_count,
        ...(parent && { meta: answer }),
      };
    },
    async getOne(resource, params) {
      const { data } = await rest.getOne(pathOf(resource, 'getOne'), params);
      const { one } = endpointsOf(resource);
      return { data: one ? (backend.normalize(one, data, new Headers()) as typeof data) : data };
    },
    async getMany(resource, { ids }) {
      const { list, paging, takesIds } = endpointsOf(resource);
      if (takesIds)
        return crud.getList(resource, {
          filter: { ids: ids.join(',') },
          pagination: { page: 1, perPage: ids.length },
        });
      if (list && !paging) {
        const wanted = new Set(ids.map(String));
        return { data: (await crud.getList(resource, {})).data.filter(({ id }) => wanted.has(String(id))) };
      }
      const records = await Promise.all(ids.map((id) => crud.getOne(resource, { id })));
      return { data: records.map(({ data }) => data) };
    },
    getManyReference: (resource, { target, id, filter, ...params }) =>
      crud.getList(resource, { ...params, filter: { ...filter, [target]: id } }),
    create: async (resource, params) => rest.create(pathOf(resource, 'create'), params),
    async update(resource, params) {
      const { update } = endpointsOf(resource);
      const data = changedFields(params);
      if (update) return { data: await call(update, { params: { id: params.id }, body: data }) };
      return rest.update(pathOf(resource, 'update'), { ...params, data });
    },
    async updateMany(resource, { ids, data }) {
      await Promise.all(ids.map((id) => crud.update(resource, { id, data, previousData: undefined })));
      return { data: ids as never[] };
    },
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
