import { randomUUID } from 'node:crypto';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import type { Context } from './context.ts';
import { closeStalledConnections } from './http/connection.ts';
import { serveConsole } from './http/console.ts';
import { serveContributorPage } from './http/contributorPage.ts';
import { allowContributorOrigins } from './http/crossOrigin.ts';
import { sendError } from './http/errors.ts';
import { serveMonitoring } from './http/monitoring.ts';
import { describeApi } from './http/openapi.ts';
import { router } from './http/route.ts';
import { secure } from './http/security.ts';
import { validatorCompiler } from './http/validation.ts';
import { accessControl } from './modules/auth/index.ts';
import { readPolicy } from './modules/settings/index.ts';
import { registerRoutes } from './routes.ts';

export async function buildApp(ctx: Context, logger: FastifyBaseLogger): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: logger,
    genReqId: () => randomUUID(),
    trustProxy: ctx.config.trustProxy ?? false,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendError,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);

  // Many clients label an empty body as JSON, or as a form.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser(
    ['application/json', 'application/x-www-form-urlencoded'],
    { parseAs: 'string' },
    (request, body: string, done) => (body ? parseJson(request, body, done) : done(null, undefined)),
  );

  app.addHook('onRequest', async (request, reply) => void reply.header('x-request-id', request.id));
  closeStalledConnections(app, ctx.config.stallMs);
  serveMonitoring(app, ctx);
  await secure(app, ctx.config);
  await allowContributorOrigins(app, ctx.config.contributorOrigins);
  await app.register(multipart);
  await describeApi(app);
  const route = router(app, ctx, accessControl(ctx));
  registerRoutes(route, ctx);
  await serveContributorPage(app, async () => (await readPolicy(ctx.db)).contributor_page);
  await serveConsole(app);
  return app;
}
