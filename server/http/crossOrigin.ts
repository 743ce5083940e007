import cors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { apiBase } from '#contract/constants';
import { Refusal } from '../errors.ts';

const isContributorCall = ({ url }: FastifyRequest) => url.startsWith(`${apiBase}/contributor/`);

/** Lets a team's own web app make the contributor's calls from these origins, and no other call. */
export async function allowContributorOrigins(app: FastifyInstance, origins: string[]) {
  if (!origins.length) return;
  const allowed = {
    origin: origins,
    methods: ['GET', 'POST', 'PUT'],
    exposedHeaders: ['retry-after'],
    maxAge: 600,
  };
  app.addHook('onRequest', async (request) => {
    const { origin = '', host } = request.headers;
    // A browser would not even send such a call. Refusing it also stops an app that carries a staff token in a web view.
    if (origins.includes(origin) && !origin.endsWith(`//${host}`) && !isContributorCall(request))
      throw Refusal.forbidden("This origin may make only a contributor's calls, with a contributor's token.");
  });
  await app.register(cors, {
    delegator: async (request: FastifyRequest) => (isContributorCall(request) ? allowed : { origin: false }),
  });
}
