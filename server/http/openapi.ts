import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { apiBase } from '#contract/constants';

export async function describeApi(app: FastifyInstance) {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Earshot', version: '1' },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform(document) {
      const { endpoint } = document.route.config ?? {};
      // A form is streamed and checked by its handler, so the route itself has no schema for it.
      const form = endpoint?.form && { body: endpoint.form, consumes: ['multipart/form-data'] };
      return jsonSchemaTransform({ ...document, schema: { ...document.schema, ...form, hide: !endpoint } });
    },
    transformObject: jsonSchemaTransformObject,
  });
  app.get(`${apiBase}/openapi.json`, () => app.swagger());
}
