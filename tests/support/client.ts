import { encodeWav } from '../../server/audio/index.ts';

let tones = 0;

/** A WAV unlike any other that this process has made. */
export function tone(seconds = 0.6) {
  const pitch = 0.1 + 0.0001 * ++tones;
  return encodeWav(
    [Float32Array.from({ length: seconds * 8000 }, (_, n) => 0.3 * Math.sin(n * pitch))],
    8000,
  );
}

/** Calls the API as one user. A call resolves to `{ status, headers, body, bytes }`; one under `ok` to its body. */
export function client(url, token, headers = {}) {
  async function send(method, path, body) {
    const json = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: json ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(String(bytes)) : undefined,
    };
  }

  function upload({ audio = tone(), name = 'clip.wav', images = [], ...fields } = {}) {
    const form = new FormData();
    for (const [key, value] of Object.entries({ category: 'Doorbell', ...fields }))
      if (value !== undefined) form.set(key, typeof value === 'object' ? JSON.stringify(value) : value);
    if (audio) form.set('audio', new Blob([audio]), name);
    for (const image of images) form.append('images', new Blob([image]), 'photo.png');
    return send('POST', '/submission', form);
  }

  const calls = {
    get: (path) => send('GET', path),
    post: (path, body) => send('POST', path, body),
    put: (path, body) => send('PUT', path, body),
    patch: (path, body) => send('PATCH', path, body),
    delete: (path) => send('DELETE', path),
    upload,
    assign: (submission_ids, reviewer) =>
      send('POST', '/submission/batch_assign', { submission_ids, reviewer_id: reviewer?.id ?? null }),
    approve: (id, extra) => send('POST', `/submission/${id}/review`, { decision: 'approve', ...extra }),
    reject: (id, extra) =>
      send('POST', `/submission/${id}/review`, { decision: 'reject', reason: 'Spam', ...extra }),
  };
  const succeeding =
    (call) =>
    async (...args) => {
      const { status, body, bytes } = await call(...args);
      if (status >= 300) throw new Error(`${status} for ${JSON.stringify(args[0])?.slice(0, 200)}: ${bytes}`);
      return body ?? bytes;
    };
  return {
    ...calls,
    send,
    token,
    ok: Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, succeeding(call)])),
    in: (zone) => client(url, token, { 'x-timezone': zone }),
    at: (other) => client(other, token, headers),
  };
}
