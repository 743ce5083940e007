import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { asRefusal, describeError, Refusal, type RefusalKind } from '../errors.ts';
import { InvalidRequest } from './validation.ts';

const statusOf: Record<RefusalKind, number> = {
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  invalid: 422,
  too_many: 429,
  unavailable: 503,
  disk_full: 507,
};

function problemOf(error: FastifyError): [status: number, detail: unknown] {
  if (error instanceof InvalidRequest) return [422, error.problems];
  if (error.code === 'FST_ERR_CTP_INVALID_JSON_BODY')
    return [422, [{ loc: ['body'], msg: 'The body is not valid JSON.' }]];
  const refusal = asRefusal(error);
  if (refusal?.kind === 'invalid') {
    const path = refusal.field?.split('.') ?? [];
    return [422, [{ loc: path.length > 1 ? path : ['body', ...path], msg: refusal.message }]];
  }
  if (refusal) return [statusOf[refusal.kind], refusal.message];
  if (error.statusCode && error.statusCode < 500) return [error.statusCode, error.message];
  return [500, undefined];
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  // The work was stopped because its client left, so there is no fault and nobody to answer.
  if (error.name === 'AbortError' && reply.raw.destroyed) return;
  const [status, detail = `Something went wrong on the server (request ${request.id}).`] = problemOf(error);
  const { code, retryAfterSeconds = status === 503 ? 5 : 0 } =
    (error instanceof Refusal && error.reason) || {};
  if (status >= 500 && !code) request.log.error(describeError(error), 'request failed');
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  reply.removeHeader('content-disposition');
  void reply.code(status).type('application/json').header('cache-control', 'no-store').send({ detail, code });
}
