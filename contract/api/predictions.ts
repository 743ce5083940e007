import { z } from 'zod';
import { dateFilters, listOf, Named, text } from './common.ts';
import { endpoint } from './endpoint.ts';

/** One stretch in which a model heard one of its classes. A class that is heard twice has two. */
export const HeardSound = z.object({
  label: z.string(),
  /** From 0 to 1. */
  score: z.number(),
  start_s: z.number(),
  end_s: z.number(),
});
export type HeardSound = z.infer<typeof HeardSound>;

export const Prediction = z.object({
  model: z.string(),
  /** The probability that the recording is what it is filed as. It is null where the model knows too little to say. */
  confidence: z.number().nullable(),
  /** The category that fits best. It is null when none fits. */
  category: Named.nullable(),
  /** The strongest classes, strongest first. */
  heard: z.array(HeardSound),
  /** A sentence that says why there is no confidence. It is null when there is one. */
  note: z.string().nullable(),
});
export type Prediction = z.infer<typeof Prediction>;

export const ModelName = text(60).min(1);

export const listModels = endpoint({
  method: 'GET',
  path: '/admin/models',
  summary: 'List the models that have scored a recording, the built-in one first; `id` is the name',
  access: 'analytics',
  response: listOf(z.object({ id: z.string() })),
});

export const ModelAgreement = z.object({
  model: z.string(),
  /** The category that the recordings were filed in when a person heard them. */
  category: Named,
  /** The scored recordings that a person approved in this category. */
  approved: z.number(),
  /** Those of them that the model believed too. */
  approved_agreed: z.number(),
  /** The scored recordings that a person moved to another category, or rejected as "Wrong category". */
  misfiled: z.number(),
  /** Those of them that the model doubted too. */
  misfiled_agreed: z.number(),
});
export type ModelAgreement = z.infer<typeof ModelAgreement>;

export const getModelAgreement = endpoint({
  method: 'GET',
  path: '/analytics/admin/model_agreement',
  summary: 'Count, for each model and category, how often it agreed with a person who listened',
  access: 'analytics',
  query: z.object(dateFilters),
  response: listOf(ModelAgreement),
});
