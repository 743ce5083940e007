import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isLoopback, type Config } from '../config.ts';
import { Refusal } from '../errors.ts';

/** Anyone can sign in to the demo, so a proxy, another site or a rebound DNS name must not reach it. */
function isLocal({ headers, hostname, socket }: FastifyRequest) {
  const forwarded = Object.keys(headers).some((name) =>
    /^(forwarded|via|x-forwarded-.*|x-real-ip)$/.test(name),
  );
  const ownOrigin = !headers.origin || headers.origin === `http://${headers.host}`;
  return !forwarded && ownOrigin && isLoopback(hostname) && isLoopback(socket.remoteAddress ?? '');
}

export async function secure(app: FastifyInstance, { firebase, demo, publicUrl }: Config) {
  const google = (...sources: string[]) => (firebase ? sources : []);
  const https = publicUrl?.startsWith('https:') ?? false;
  await app.register(helmet, {
    // Plain same-origin would cut the sign-in popup off from its opener.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    // An API key restricted by referrer needs to see the origin.
    referrerPolicy: { policy: 'strict-origin' },
    strictTransportSecurity: https && { includeSubDomains: false },
    contentSecurityPolicy: {
      directives: {
        scriptSrc: ["'self'", ...google('https://apis.google.com')],
        frameSrc: firebase ? [`https://${firebase.authDomain}`] : ["'none'"],
        connectSrc: [
          ...["'self'", 'blob:'],
          ...google('https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com'),
        ],
        mediaSrc: ["'self'", 'blob:', 'data:'],
        imgSrc: ["'self'", 'blob:', 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
        upgradeInsecureRequests: https ? [] : null,
      },
    },
  });
  await app.register(rateLimit, {
    global: false,
    errorResponseBuilder: (_request, { after }) =>
      Object.assign(new Error(`Too many sign-in attempts. Try again in ${after}.`), { statusCode: 429 }),
  });
  if (demo)
    app.addHook('onRequest', async (request) => {
      if (!isLocal(request)) throw Refusal.forbidden('The demo serves only a browser on its own machine.');
    });
}
