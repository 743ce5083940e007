import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Context } from '../context.ts';
import { queryRows } from '../db/index.ts';
import { rollupQuery, submissionRollup, sumSql } from '../db/rollups/index.ts';
import { Refusal } from '../errors.ts';
import { sameSecret } from './signing.ts';

const READY_MS = 3000;

function registerMetrics(app: FastifyInstance, { db }: Context) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'earshot_http_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    requests.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000);
  });

  const byStatus = {
    submissions: sql`select status, ${sumSql()} as n from ${rollupQuery(submissionRollup, { by: ['status'] })} group by 1`,
    payouts: sql`select case when needs_attention then 'NEEDS_ATTENTION' else status end as status, count(*)::int as n from payouts group by 1`,
  };
  for (const [subject, query] of Object.entries(byStatus))
    new Gauge({
      name: `earshot_${subject}`,
      help: `The ${subject} in each status`,
      labelNames: ['status'],
      registers,
      async collect() {
        // A database outage must not fail the request, because that is when the other metrics matter most.
        const counts = await queryRows<{ status: string; n: number }>(db, query).catch(() => []);
        this.reset();
        for (const { status, n } of counts) this.set({ status }, n);
      },
    });
  return registry;
}

function succeedsInTime(check: Promise<unknown>) {
  const succeeded = check.then(() => true).catch(() => false);
  return Promise.race([succeeded, setTimeout(READY_MS, false, { ref: false })]);
}

/** Serves the health checks for a load balancer, and the metrics for Prometheus. */
export function serveMonitoring(app: FastifyInstance, ctx: Context) {
  const quiet = { logLevel: 'warn' } as const;
  const { metricsToken } = ctx.config;
  const registry = metricsToken ? registerMetrics(app, ctx) : undefined;

  app.get('/healthz', quiet, () => ({ status: 'ok' }));
  app.get('/readyz', quiet, async (_request, reply) => {
    const [database, storage] = await Promise.all([
      succeedsInTime(ctx.db.execute(sql`select 1`)),
      succeedsInTime(ctx.storage.check()),
    ]);
    return reply.code(database && storage ? 200 : 503).send({ database, storage });
  });
  app.get('/metrics', quiet, async (request, reply) => {
    if (!registry) throw Refusal.notFound('Metrics are off. Set EARSHOT_METRICS_TOKEN to serve them.');
    if (!sameSecret(request.headers.authorization ?? '', `Bearer ${metricsToken}`))
      throw Refusal.unauthenticated('Send the metrics token as the bearer.');
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
