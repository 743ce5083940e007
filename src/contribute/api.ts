import { QueryClient } from '@tanstack/react-query';
import type { Call, RequestOf, ResponseOf } from '#contract/api/calls';
import type { OwnRecording } from '#contract/api/contributing';
import { apiBase } from '#contract/constants';
import type { RefusalCode } from '#contract/contributing';

type ContributorCall = Extract<Call, `${string} /contributor/${string}`>;

/** A request that has made no progress for this long has lost its connection, even if the browser has not noticed. */
const STALL_MS = 45_000;

/** What is known of a failed call. It is plain data, so that the browser can store it. */
export interface CallFailure {
  /** It is 0 where the server was not reached. */
  status: number;
  message?: string;
  code?: RefusalCode;
  /** The field that the server found at fault. */
  field?: string;
  retryAfterSeconds?: number;
}

function failureOf(request: XMLHttpRequest): CallFailure {
  const { detail = '', code }: { detail?: string | { loc: string[]; msg: string }[]; code?: RefusalCode } =
    request.response ?? {};
  return {
    status: request.status < 300 ? 0 : request.status,
    message: typeof detail === 'string' ? detail : detail[0]?.msg,
    // A proxy in front of the server may refuse a large upload itself.
    code: code ?? (request.status === 413 ? 'too_large' : undefined),
    field: typeof detail === 'string' ? undefined : detail[0]?.loc.at(-1),
    retryAfterSeconds: Number(request.getResponseHeader('retry-after')),
  };
}

export class ApiError extends Error {
  readonly status: number;
  readonly code?: RefusalCode;
  readonly field?: string;

  constructor(readonly failure: CallFailure) {
    super(failure.message);
    this.status = failure.status;
    this.code = failure.code;
    this.field = failure.field;
  }

  /** Whether the very same request may work later. */
  get isTemporary() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** Whether the server itself has said no, so that asking again would not help. */
export const isRefusal = (error: unknown) => error instanceof ApiError && !error.isTemporary;

/** Whether a refusal will stand. One that is only because the page is off says nothing of the token or the call. */
export const isLastingRefusal = (error: unknown) =>
  error instanceof ApiError && !error.isTemporary && error.code !== 'page_off';

interface UploadOptions {
  onProgress(share: number): void;
  signal: AbortSignal;
}

/** This uses XMLHttpRequest, because `fetch` cannot tell how far an upload has got. */
function send<Answer>(
  token: string | undefined,
  method: string,
  path: string,
  body?: object,
  { onProgress, signal }: Partial<UploadOptions> = {},
) {
  return new Promise<Answer>((resolve, reject) => {
    const request = new XMLHttpRequest();
    let stallTimer = 0;
    function expectProgress() {
      clearTimeout(stallTimer);
      stallTimer = window.setTimeout(() => request.abort(), STALL_MS);
    }
    signal?.addEventListener('abort', () => request.abort());
    request.open(method, apiBase + path);
    request.responseType = 'json';
    if (token) request.setRequestHeader('authorization', `Bearer ${token}`);
    request.upload.onprogress = ({ loaded, total }) => {
      expectProgress();
      onProgress?.(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(stallTimer);
      // A Wi-Fi login page can answer 200 in the server's place, but not with JSON.
      if (request.status >= 200 && request.status < 300 && request.response) resolve(request.response);
      else reject(new ApiError(failureOf(request)));
    };
    expectProgress();
    if (body && !(body instanceof FormData)) request.setRequestHeader('content-type', 'application/json');
    request.send(body instanceof FormData ? body : body && JSON.stringify(body));
  });
}

/** The calls that one contributor's token makes. Without a token, only joining works. */
export function createApi(token?: string) {
  return {
    call<C extends ContributorCall>(name: C, request?: RequestOf<C>) {
      const { params, query, body } = (request ?? {}) as {
        params?: { id: string };
        query?: Record<string, string>;
        body?: object;
      };
      const [method = '', path = ''] = name.replace(':id', params?.id ?? '').split(' ');
      return send<ResponseOf<C>>(token, method, query ? `${path}?${new URLSearchParams(query)}` : path, body);
    },
    upload: (form: FormData, options: UploadOptions) =>
      send<OwnRecording>(token, 'POST', '/contributor/recordings', form, options),
  };
}
export type Api = ReturnType<typeof createApi>;

export const queryClient = new QueryClient({
  defaultOptions: {
    // Without a network a call fails at once and says so, where it would otherwise wait in silence.
    queries: { networkMode: 'always', refetchOnReconnect: true, retry: false },
    mutations: { networkMode: 'always' },
  },
});
