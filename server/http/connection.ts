import type { FastifyInstance, FastifyReply } from 'fastify';

/** Aborts when the connection closes. Fastify's `request.signal` also aborts once a body has been read. */
export function disconnectSignal({ raw }: FastifyReply) {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  else raw.once('close', () => controller.abort());
  return controller.signal;
}

/**
 * Closes a connection whose client has stopped sending its request or reading the answer, which frees what the
 * request holds. A slow client is left alone, and so is one that is waiting for the server.
 */
export function closeStalledConnections(app: FastifyInstance, stallMs: number) {
  app.addHook('onRequest', async (request, reply) => {
    const { raw } = request;
    const { socket } = raw;
    reply.raw.setTimeout(stallMs, () => {
      const stoppedSending = !raw.complete && !raw.readableLength;
      const stoppedReading = socket.writableLength > 0;
      if (!stoppedSending && !stoppedReading) return void socket.setTimeout(stallMs);
      request.log.warn(`closed a connection whose client stopped ${stoppedSending ? 'sending' : 'reading'}`);
      // A reset also drops what the operating system has yet to send.
      socket.resetAndDestroy();
    });
  });
}
