import type { FastifyRequest } from 'fastify';
import { asRefusal, messageOf, Refusal } from '../errors.ts';

/** Gives the request whose form is about to be read. The parser would wait for ever on one whose client has left. */
export function stillConnected(request: FastifyRequest) {
  if (request.raw.destroyed) throw Refusal.invalid('The connection was closed before the form was read.');
  return request;
}

/** Returns the `catch` handler for reading a multipart form, which turns any failure into a refusal. */
export const refuseForm = (request: FastifyRequest) => (error: unknown) => {
  // The rest is read and dropped, so that a client that is still sending gets to see the answer.
  request.raw.unpipe().resume();
  const refusal = asRefusal(error);
  // Here a lost connection is the client's, and must not be reported as a database outage.
  if (refusal && refusal.kind !== 'unavailable') throw refusal;
  throw Refusal.invalid(`The form could not be read (${messageOf(error)}).`);
};
