import { z } from 'zod';
import { Instant, Named, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const ModelStatus = z.object({
  /** It is null until the model is installed. */
  installed_at: Instant.nullable(),
  /** The address that installing fetches, and the size of the file in bytes. */
  url: z.string(),
  size: z.number(),
  /** A download that is under way, or the last one if it failed. `done` is in bytes. */
  download: z.object({ done: z.number(), error: z.string().nullable() }).nullable(),
  /** The recordings that it has scored, those that it has yet to score, and those whose file it could not read. */
  scored: z.number(),
  waiting: z.number(),
  unreadable: z.number(),
  /** The categories in use. It is empty until the model is installed. */
  categories: z.array(
    Named.extend({
      sounds: z.array(z.string()),
      /** How many approvals it has learned this category from. */
      examples: z.number(),
      /** Whether it knows enough to score this category. */
      known: z.boolean(),
    }),
  ),
});
export type ModelStatus = z.infer<typeof ModelStatus>;

export const getModel = endpoint({
  method: 'GET',
  path: '/admin/model',
  summary: 'Say whether the sound model is installed, how far it has got, and what it knows of each category',
  access: 'manage',
  response: ModelStatus,
});

export const downloadModel = endpoint({
  method: 'POST',
  path: '/admin/model/install',
  summary: 'Start fetching the sound model, unless it is installed; follow it with GET /admin/model',
  access: 'manage',
  response: ModelStatus,
});

export const uploadModel = endpoint({
  method: 'POST',
  path: '/admin/model/file',
  summary: 'Install the sound model from its file; 422 if the hash is not the expected one',
  access: 'manage',
  form: z.object({ file: z.file() }),
  response: ModelStatus,
});

export const listModelClasses = endpoint({
  method: 'GET',
  path: '/admin/model/classes',
  summary:
    "List the sound model's classes, and those that a category's name suggests; empty without the model",
  access: 'manage',
  query: z.object({ name: text(100).optional() }),
  response: z.object({ classes: z.array(z.string()), suggested: z.array(z.string()) }),
});
