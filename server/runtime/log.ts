import type { FastifyRequest } from 'fastify';
import { pino, type DestinationStream } from 'pino';
import type { Config } from '../config.ts';

/** Logs JSON lines to standard error. Headers and query strings are left out, because they can carry secrets. */
export const createLog = ({ logLevel }: Config, destination: DestinationStream = process.stderr) =>
  pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        req: ({ method, url, ip }: FastifyRequest) => ({ method, path: url.split('?')[0], ip }),
      },
    },
    destination,
  );
