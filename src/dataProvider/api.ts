import type { Call, RequestOf, ResponseOf } from '#contract/api/calls';
import type { Backend } from './backend.ts';
import type { Http, HttpRequest } from './http.ts';

/** The request may be left out where the endpoint requires nothing. */
export type RequestArgs<C extends Call> =
  object extends RequestOf<C> ? [request?: RequestOf<C>] : [request: RequestOf<C>];

export type Api = <C extends Call>(call: C, ...request: RequestArgs<C>) => Promise<ResponseOf<C>>;

/** Calls an endpoint of the contract by its name: `api('GET /submission/:id', { params: { id } })`. */
export function createApi(http: Http, backend: Backend): Api {
  return async <C extends Call>(call: C, ...[given]: RequestArgs<C>) => {
    const { params = {}, ...request } = (given ?? {}) as HttpRequest & { params?: Record<string, string> };
    const [method, template] = backend.pathFor(call).split(' ') as [string, string];
    const path = template.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
    const response = await http(method, path, request);
    return backend.normalize(call, await jsonOf(response), response.headers) as ResponseOf<C>;
  };
}

export async function jsonOf(response: Response) {
  const text = await response.text();
  return text ? JSON.parse(text) : {};
}
