import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { contributorPagePath } from '#contract/contributing';
import { Refusal } from '../errors.ts';
import { contributorPageFolder } from '../files/packagePaths.ts';

const PAGE = join(contributorPageFolder, 'contribute.html');

/** Serves the contributor's page. While it is switched off the answer is a 404, whose body still explains that. */
export async function serveContributorPage(app: FastifyInstance, isOn: () => Promise<boolean>) {
  await app.register(fastifyStatic, {
    root: join(contributorPageFolder, 'assets'),
    prefix: `${contributorPagePath}/assets/`,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    decorateReply: false,
  });
  app.get(contributorPagePath, async (_request, reply) => {
    if (!existsSync(PAGE)) throw Refusal.notFound('The page is not built. Run `npm run build`.');
    return reply
      .code((await isOn()) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(createReadStream(PAGE));
  });
}
