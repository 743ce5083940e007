import { HttpError } from 'react-admin';

interface HttpOptions {
  baseUrl: string;
  headers?: Record<string, string>;
  /** With `refresh`, a newer token than the last if the identity provider has one. */
  getToken?: (refresh?: boolean) => Promise<string | null>;
}

export interface HttpRequest {
  query?: object;
  /** Sent as JSON, unless it is a form. */
  body?: unknown;
  signal?: AbortSignal;
  /** A token to use in place of the signed-in user's. It is never refreshed, as that could switch users. */
  token?: string;
}

export type Http = ReturnType<typeof createHttp>;

/** Gives the HTTP status of a failure, which is 0 when the server was not reached. */
export const statusOf = (error: unknown): number | undefined =>
  error instanceof HttpError ? error.status : undefined;

/** Resolves to a successful response. Otherwise it throws an HttpError whose message is the server's, or empty. */
export function createHttp({ baseUrl, headers, getToken }: HttpOptions) {
  async function send(
    method: string,
    path: string,
    { query, body, signal }: HttpRequest,
    token?: string | null,
  ) {
    // A request without a body must not claim to be JSON: servers refuse that.
    const json = body !== undefined && !(body instanceof FormData);
    try {
      return await fetch(baseUrl.replace(/\/$/, '') + path + queryString(query), {
        method,
        signal,
        body: json ? JSON.stringify(body) : (body as FormData | undefined),
        headers: {
          ...headers,
          ...(json && { 'Content-Type': 'application/json' }),
          ...(token && { Authorization: `Bearer ${token}` }),
        },
      });
    } catch (error) {
      throw signal?.aborted ? error : new HttpError('', 0);
    }
  }

  return async (method: string, path: string, request: HttpRequest = {}) => {
    const token = request.token ?? (await getToken?.());
    let response = await send(method, path, request, token);
    if (response.status === 401 && token && !request.token) {
      const fresh = await getToken?.(true);
      if (fresh && fresh !== token) response = await send(method, path, request, fresh);
    }
    if (response.ok) return response;
    const body = await response.json().catch(() => null);
    throw new HttpError(detailText(body?.detail), response.status, {
      ...body,
      errors: fieldErrors(body?.detail),
    });
  };
}

function queryString(query: object = {}) {
  const pairs = Object.entries(query)
    .flatMap(([name, value]) => [value].flat().map((each) => [name, each]))
    .filter(([, value]) => value != null && value !== '');
  return pairs.length ? `?${new URLSearchParams(pairs)}` : '';
}

function detailText(detail: unknown): string {
  if (Array.isArray(detail)) return detailText(detail[0]?.msg ?? detail[0]);
  if (detail == null) return '';
  return typeof detail === 'string' ? detail : JSON.stringify(detail);
}

/** The complaints of a 422 by the body's field, which is how react-admin's forms expect them. */
function fieldErrors(detail: unknown) {
  if (!Array.isArray(detail)) return undefined;
  const complaints = detail.filter(
    (problem) => problem?.loc?.[0] === 'body' && problem.loc[1] && problem.msg,
  );
  return complaints.length ? Object.fromEntries(complaints.map(({ loc, msg }) => [loc[1], msg])) : undefined;
}
