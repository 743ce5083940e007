import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../errors.ts';
import { consoleFolder } from '../files/packagePaths.ts';

/** Serves the built console, with its page for every path that the browser's router may know. */
export async function serveConsole(app: FastifyInstance) {
  await app.register(fastifyStatic, {
    root: consoleFolder,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      response.setHeader(
        'cache-control',
        path.includes(`${sep}assets${sep}`) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  app.setNotFoundHandler((request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/(api|assets|contribute)\//.test(request.url))
      throw Refusal.notFound('Not found.');
    if (!existsSync(join(consoleFolder, 'index.html')))
      throw Refusal.notFound('The console is not built. Run `npm run build`.');
    return reply.sendFile('index.html');
  });
}
